"""A team's own YAML file: `reader` and `writer`, and `folder` for the league that several make."""
