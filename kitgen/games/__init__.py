"""The bundled games, one folder each: a ruleset, its prose, and Python only for what data cannot say."""
