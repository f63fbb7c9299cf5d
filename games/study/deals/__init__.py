"""Playing a deal again, and passing it on: replays, records, links and teaching deals."""
