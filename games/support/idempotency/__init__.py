"""Forms that are sent twice, or from a tab older than the last sign-in."""
