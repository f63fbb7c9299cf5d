"""Playouts, compiled: hands that the opponent might hold, and a hand played on against one."""
