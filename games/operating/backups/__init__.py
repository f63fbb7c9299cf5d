"""Backups of either database. `sqlite` and `postgres` each have a `dump` and a `restore`."""
