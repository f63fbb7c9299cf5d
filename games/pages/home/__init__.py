"""What waits for a returning player, gathered from every part of the site."""
