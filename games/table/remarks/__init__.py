"""What Loretta says at the table, and how she looks. Only public events reach this package.

She always sits second, so here the first seat is the player's.
"""
