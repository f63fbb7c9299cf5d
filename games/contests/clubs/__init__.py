"""Private clubs, their events, and their own standings at Today's deal."""
