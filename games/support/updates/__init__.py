"""Tells a waiting page that its game has changed. News is a revision and nothing else."""
