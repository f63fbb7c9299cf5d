"""The template context of a day's page."""

from games.contests.daily import dates, queries
from games.contests.daily.result import DayResult
from games.contests.daily.unranked import why_unranked
from games.models import BoardKind, Day, Player


def day_context(shown: Day, player: Player | None, link: str) -> dict[str, object]:
    attempt, played = queries.attempt_on(player, shown.date), queries.DaysPlayed(player)
    board, is_today = queries.find_board(BoardKind.DAY, shown.date), shown.date == dates.today()
    streak, is_open = played.streak(None if is_today else shown.date), not shown.is_over
    context: dict[str, object] = {
        "day": shown,
        "attempt": attempt,
        "board": board,
        "streak": streak,
        "is_open": is_open,
        "is_today": is_today,
        "numbers": range(1, queries.HANDS + 1),
        "guest_games": queries.guest_games(player, shown.date) if attempt else [],
    }
    if is_today:
        midnight, seconds = dates.next_midnight(), dates.seconds_to_midnight()
        context |= {"midnight": midnight, "seconds_left": seconds, "left_open": played.left_open()}
    if attempt and attempt.game.finished_at:
        result = DayResult(shown, attempt.game, board, why_unranked(attempt.game) is None)
        text = result.share_text(streak, link)
        context |= {"result": result, "board": result.field, "share_text": text}
    if not is_open:
        practised = queries.latest_practice(player, shown.date)
        context["practice"] = practised and DayResult(shown, practised, board, is_ranked=False)
        context["practising"] = queries.unfinished_practice(player, shown.date)
    return context
