"""The `ginsite` commands, one to a module."""
