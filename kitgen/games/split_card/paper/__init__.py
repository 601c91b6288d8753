"""Split Card's own pages."""
