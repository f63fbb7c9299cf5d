"""The one way to tell a player something.

A feature calls `sending.notify`, and knows nothing of channels. A page in view shows the notice.
Otherwise `delivery` pushes it, or failing that mails it.
"""
