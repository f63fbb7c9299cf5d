"""What Loretta says at the table, and how she looks. Only public events reach this package."""
