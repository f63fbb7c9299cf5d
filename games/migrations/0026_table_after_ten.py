"""The rating table admits a player after ten games, and ranks by the bottom of their interval."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.db import migrations
from django.utils import timezone

BATCH = 500


def place_everyone(apps: Any, schema_editor: Any) -> None:
    """No rating changes, only its place."""
    ratings = apps.get_model("games", "Rating").objects
    bucket = apps.get_model("games", "RatingBucket")
    admitted = ratings.filter(games__gte=10, played_at__gte=timezone.now() - timedelta(days=30))
    players = defaultdict(list)
    for pk, mean, deviation in admitted.values_list("pk", "mean", "deviation"):
        players[round(mean) - round(1.96 * deviation)].append(pk)
    ratings.exclude(bucket=None).update(bucket=None)
    for points, ids in players.items():
        for first in range(0, len(ids), BATCH):
            ratings.filter(pk__in=ids[first : first + BATCH]).update(bucket=points)
    bucket.objects.all().delete()
    bucket.objects.bulk_create(bucket(points, len(ids)) for points, ids in players.items())


class Migration(migrations.Migration):
    dependencies = [("games", "0025_own_calendar")]

    operations = [migrations.RunPython(place_everyone, migrations.RunPython.noop)]
