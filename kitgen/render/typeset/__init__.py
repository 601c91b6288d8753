"""Sets a booklet as HTML, and that HTML as pages."""
