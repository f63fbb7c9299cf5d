"""Past games, and the viewer that steps through a hand."""
