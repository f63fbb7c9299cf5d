"""Self-play, compiled: what is noted of each hand, for the networks to learn from."""
