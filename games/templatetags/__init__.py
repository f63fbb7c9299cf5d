"""Template tags: a library for each package that has any, and one for cards."""
