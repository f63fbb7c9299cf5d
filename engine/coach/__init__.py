"""Help for the player: what to do now, and why."""
