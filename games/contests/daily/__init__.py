"""Today's deal: the same five hands for everyone, and who played them best."""
