"""What the `ginsite` commands share."""
