"""A player’s figures."""
