"""Lessons, puzzles, and a hand to watch."""
