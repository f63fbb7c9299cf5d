"""Reports, from a player's making one to the staff's ruling."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Player, Report
from games.models.locks import lock_players
from games.models.moderation import Reportable, Ruling, subject_of

KEPT = timedelta(days=365)
"""After its ruling, so that staff can see who has been reported before."""


@transaction.atomic
def report(reporter: Player, about: Reportable, name: str, reason: str) -> None:
    """Makes a report, in place of any that the reporter has waiting about the same thing."""
    lock_players(reporter.pk, about.pk if isinstance(about, Player) else None)
    columns = {str(about._meta.model_name): about, "name": name, "reason": reason}
    waiting().update_or_create(reporter=reporter, subject=subject_of(about), defaults=columns)


def waiting() -> QuerySet[Report]:
    return Report.objects.filter(ruling="")


def queue() -> QuerySet[Report]:
    """The first waiting report about each thing."""
    earlier = waiting().filter(subject=OuterRef("subject"), pk__lt=OuterRef("pk"))
    return waiting().exclude(Exists(earlier))


def rule_on(about: Reportable, ruling: Ruling) -> None:
    """Settles every report that waits about one thing."""
    waiting().filter(subject=subject_of(about)).update(ruling=ruling, ruled_at=timezone.now())


def clear_old() -> None:
    Report.objects.filter(ruled_at__lt=timezone.now() - KEPT).delete()
