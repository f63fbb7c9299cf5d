"""Private clubs, their events, and their own tables of Today's deal."""
