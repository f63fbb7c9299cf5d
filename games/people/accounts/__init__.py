"""Signing up and in, and what a player may do with their data."""
