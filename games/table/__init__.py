"""Playing a game at the table. Features attach to it as kinds of game, and it imports none."""
