"""How a player likes the table."""
