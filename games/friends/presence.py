"""Who is at the table. A page in view asks for news often enough to keep its player here."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.models import Chair, Game
from games.support.updates.sending import announce

# Two of the page's heartbeats may go missing.
STAY = timedelta(seconds=45)
# So that most moves write nothing.
RENEWED_AFTER = timedelta(seconds=12)


def arrive(chair: Chair) -> None:
    was_here, until = chair.is_here, timezone.now() + STAY
    if chair.here_until is None or chair.here_until < until - RENEWED_AFTER:
        Chair.objects.filter(pk=chair.pk).update(here_until=until)
        chair.here_until = until
    if not was_here:
        notify_seats(chair.game)


def leave(chair: Chair) -> None:
    if chair.is_here:
        Chair.objects.filter(pk=chair.pk).update(here_until=None)
        notify_seats(chair.game)


def notify_seats(game: Game) -> None:
    """Tells both seats of something beside the cards, such as a phrase. No form goes stale."""
    stored = Game.objects.filter(pk=game.pk)
    stored.update(revision=F("revision") + 1)
    for revision in stored.values_list("revision", flat=True):
        announce(game.pk, revision)
        # If something else got in between, `game` does not show it, and must stay out of date.
        if revision == game.revision + 1:
            game.revision = revision
