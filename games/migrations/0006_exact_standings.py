"""Adds up unrounded percentiles. Days keep their rows and ranks; the totals are made again.

The arithmetic is repeated here so that later changes to the ranking leave this step as it is.
"""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast
from django.utils import timezone

WHOLE = 10**14
TENTH = WHOLE // 1000


def credit(level: Any, size: int) -> Any:
    """WHOLE * level / size, rounded up. `level` is a column, and no product may overflow."""
    return level * (WHOLE // size) + (level * (WHOLE % size) + size - 1) / size


def credit_day(board: Any) -> None:
    # The size and ranks are as they were frozen, so deleted accounts still count in the field.
    level = board.size + 1 - Cast("rank", models.BigIntegerField())
    board.standings.update(credit=credit(level, board.size))
    behind_par = sum(players for score, players in board.scores if score <= board.par)
    board.par_credit = -(-WHOLE * (behind_par + 1) // (board.size + 1))
    board.save()


def totals_of(days: list[Any], best: int | None) -> list[tuple[int, int, int]]:
    """(total, player, days played) for each player, the highest first."""
    earned = defaultdict(list)
    for day in days:
        for player, share in day.standings.values_list("player", "credit").iterator():
            earned[player].append(share)
    totals = [
        (sum(sorted(each)[::-1][:best]), player, len(each)) for player, each in earned.items()
    ]
    return sorted(totals, key=lambda row: (-row[0], row[1]))


def add_up(board: Any, days: list[Any], best: int | None = None) -> None:
    totals = totals_of(days, best)
    rows: list[Any] = []
    size, leeway = board.size, max((played for *_, played in totals), default=0)
    # The places are the old ones, so that an account deleted since keeps its gap.
    places = list(board.standings.order_by("position").values_list("position", "rank"))
    for (position, rank), (total, player, played) in zip(places, totals, strict=True):
        if rows:
            is_tied = rows[-1].credit - total < leeway
            rank = rows[-1].rank if is_tied else max(rank, rows[-1].position + 1)
        row = board.standings.model(board=board, position=position, rank=rank, player_id=player)
        row.credit, row.score, row.days = total, total // TENTH, played
        row.permille = 1000 * (size - rank + 1) // size
        rows.append(row)
    board.standings.all().delete()
    board.standings.bulk_create(rows, batch_size=1000)
    board.par_credit = sum(sorted(day.par_credit for day in days)[::-1][:best])
    board.size, board.par, board.changed_at = size, board.par_credit // TENTH, timezone.now()
    board.save()


def make_exact(apps: Any, schema_editor: Any) -> None:
    boards = apps.get_model("games", "Board").objects
    days = list(boards.filter(kind="day", size__gt=0))
    for day in days:
        credit_day(day)
    for week in boards.filter(kind="week"):
        sunday = week.date + timedelta(days=6)
        add_up(week, [day for day in days if week.date <= day.date <= sunday], best=5)
    closed = apps.get_model("games", "Day").objects.exclude(closed_at=None)
    closed_dates = set(closed.values_list("date", flat=True))
    for board in boards.filter(kind="closed"):
        add_up(board, [day for day in days if day.date in closed_dates])
    for board in boards.filter(kind="all"):
        add_up(board, days)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_original_hands")]

    operations = [
        migrations.AddField("board", "par_credit", models.BigIntegerField(default=0)),
        migrations.AddField("standing", "credit", models.BigIntegerField(default=0)),
        migrations.RunPython(make_exact, migrations.RunPython.noop),
    ]
