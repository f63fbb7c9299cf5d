"""One rating for games against people and against Loretta, and the standings."""
