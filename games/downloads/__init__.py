"""Files that a player takes away."""
