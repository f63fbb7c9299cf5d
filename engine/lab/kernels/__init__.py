"""Self-play, compiled: a fast copy of the rules, the sparring partners, and what is noted."""
