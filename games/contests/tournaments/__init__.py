"""Tournaments between people, in a club or open to every account.

`standings` and `pairing` are pure. `progress` takes a tournament from its check-in to its end, and
`planning`, `entries` and `scores` are what people do to one on the way.
"""
