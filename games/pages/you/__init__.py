"""You: one page about a player, as they see it and as others do."""
