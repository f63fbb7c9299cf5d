"""The Django app: one folder for each thing a player does."""
