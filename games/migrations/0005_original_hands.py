"""Points each friend's game at the shared hand, and each replay of a replay at the original."""

from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery


def point_at_originals(apps: Any, schema_editor: Any) -> None:
    games, hands, shares = (
        apps.get_model("games", name).objects for name in ("Game", "Hand", "Share")
    )
    shared_hand = Subquery(shares.filter(pk=OuterRef("share")).values("hand"))
    games.filter(share__isnull=False, source=None).update(source=shared_hand)

    one_further_back = Subquery(hands.filter(pk=OuterRef("source")).values("game__source"))
    replays_of_replays = games.filter(
        source__game__player=F("player"), source__game__source__game__player=F("player")
    )
    while replays_of_replays.exists():
        replays_of_replays.update(source=one_further_back)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_receipt")]

    operations = [migrations.RunPython(point_at_originals, migrations.RunPython.noop)]
