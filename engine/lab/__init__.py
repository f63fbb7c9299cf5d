"""Where Loretta is trained and measured."""
