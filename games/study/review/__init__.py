"""What was skill and what was luck in a finished hand."""
