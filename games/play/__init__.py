"""Playing a game at the table. Other features build on this one; it uses none of them."""
