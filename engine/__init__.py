"""The rules of Gin Rummy and Loretta, with no database, clock or global randomness."""
