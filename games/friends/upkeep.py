from games.friends import clock, reminders


def sweep() -> None:
    """What must happen though neither player has the page open."""
    clock.settle_all()
    reminders.send_due()
