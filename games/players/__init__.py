"""A player’s own page, and challenges from one player to another."""
