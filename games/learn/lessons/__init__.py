"""The first lesson, the course that follows it, and a player's progress through both."""
