"""The template context of a day's page."""

from django.utils import timezone

from games.contests.daily import dates, queries
from games.contests.daily.result import DayResult
from games.contests.daily.unranked import why_unranked
from games.models import BoardKind, Day, Player


def day_context(shown: Day, player: Player | None, link: str) -> dict[str, object]:
    attempt = queries.attempt_on(player, shown.date)
    board = queries.find_board(BoardKind.DAY, shown.date)
    streak, is_open = queries.streak(player, shown.date), dates.is_open(shown.date)
    context: dict[str, object] = {
        "day": shown,
        "attempt": attempt,
        "board": board,
        "streak": streak,
        "is_open": is_open,
        "is_today": shown.date == dates.today(),
        "closes_at": dates.closes_at(shown.date),
        "numbers": range(1, queries.HANDS + 1),
        "guest_games": queries.guest_games(player, shown.date) if attempt else [],
    }
    if attempt and attempt.game.finished_at:
        result = DayResult(shown, attempt.game, board, why_unranked(attempt.game) is None)
        text = result.share_text(streak, link)
        context |= {"result": result, "board": result.field, "share_text": text}
    if not is_open:
        practised = queries.latest_practice(player, shown.date)
        context["practice"] = practised and DayResult(shown, practised, board, is_ranked=False)
        context["practising"] = queries.unfinished_practice(player, shown.date)
    return context


def midnight_context(player: Player | None) -> dict[str, object]:
    """When today ends, and yesterday's attempt while something can still be done about it."""
    ends_at, attempt = dates.ends_at(dates.today()), queries.attempt_in_grace(player)
    return {
        "ends_at": ends_at,
        "seconds_left": int((ends_at - timezone.now()).total_seconds()),
        "in_grace": attempt and attempt.game,
    }
