"""What a site needs to be left running: backups, a watch for trouble, and checks."""
