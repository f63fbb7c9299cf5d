"""Pages that are read rather than played."""
