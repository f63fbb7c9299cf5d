"""A table for two: finding the other player, and all that passes between them but cards."""
