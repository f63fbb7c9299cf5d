"""Who is at the table. A page in view asks for news often enough to keep its player here."""

from datetime import timedelta

from django.utils import timezone

from games.models import Chair, Game
from games.play.saving import stir

# Two of the page's heartbeats may go missing.
STAY = timedelta(seconds=45)
# So that most moves write nothing.
RENEWED_AFTER = timedelta(seconds=12)


def arrive(chair: Chair) -> None:
    was_here, until = chair.is_here, timezone.now() + STAY
    if chair.here_until is None or chair.here_until < until - RENEWED_AFTER:
        Chair.objects.filter(pk=chair.pk).update(here_until=until)
        chair.here_until = until
    if chair.stage == Game.Stage.GAME_OVER and chair.missed_the_end:
        Chair.objects.filter(pk=chair.pk).update(missed_the_end=False)
    if not was_here:
        stir(chair.game)


def leave(chair: Chair) -> None:
    if chair.is_here:
        Chair.objects.filter(pk=chair.pk).update(here_until=None)
        stir(chair.game)
