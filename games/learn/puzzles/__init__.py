"""Puzzles: the shipped ones, the puzzle of the day, and a player's own mistakes."""
