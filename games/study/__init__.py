"""Looking back at play: history, deals, Review and statistics."""
