"""A contest from its deal to its close. Every step is safe to repeat."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from engine.cards import format_cards
from engine.deal import Deal
from engine.errors import IllegalError
from engine.hand import Hand as HandState
from engine.loretta import Level, Opponent
from engine.rules import Rules
from engine.seats import Seat
from games.contests.ranking import rank_field
from games.models import Attempt, Board, Contest, Game, Player
from games.models.contests import dealer_of
from games.play.dealing import start_fixed
from games.play.exhibition import play_out

RULES = Rules()


def new_contest(hands: int, level: Level, opens_at: datetime, closes_at: datetime) -> Contest:
    columns = fresh_cards(secrets.token_hex(32), hands, level)
    return Contest.objects.create(opens_at=opens_at, closes_at=closes_at, **columns)


def fresh_cards(seed: str, hands: int, level: Level) -> dict[str, Any]:
    """A contest's columns: the decks that follow from `seed`, and today's Loretta at `level`."""
    deals = [Deal.from_seed(f"{seed}/{n}", dealer_of(n)) for n in range(1, hands + 1)]
    decks = [format_cards(deal.deck) for deal in deals]
    return {"seed": seed, "decks": decks, "level": level, "version": Opponent.latest(level).version}


def settle_par(contest: Contest) -> list[int]:
    """Hand by hand. Once stored it stands, even if a later Master would play differently."""
    if contest.par is None:
        unsettled = Contest.objects.filter(pk=contest.id, par__isnull=True)
        unsettled.update(par=play_par(contest), par_version=Opponent.latest(Level.MASTER).version)
        contest.refresh_from_db(fields=["par", "par_version"])
    return list(contest.par or ())


def play_par(contest: Contest) -> list[int]:
    starts = (HandState.start(deal, RULES) for deal in contest.deals)
    results = (play_out(start, (Level.MASTER, contest.opponent)).result for start in starts)
    return [result.points_for(Seat.YOU) for result in results if result]


def enter(
    player: Player, contest: Contest, title: str, kind: str = Game.Kind.CONTEST, **fields: Any
) -> Attempt:
    """The player's one attempt, from any tab. It exists before any card is shown."""
    if existing := player.attempts.filter(contest=contest).first():
        return existing
    if not contest.is_open:
        raise IllegalError("These hands are not open for play.")
    try:
        with transaction.atomic():
            game = deal_in(
                player, contest, title, kind=kind, secret_until=contest.closes_at, **fields
            )
            return Attempt.objects.create(
                contest=contest, player=player, game=game, day_id=game.day
            )
    except IntegrityError:
        return player.attempts.get(contest=contest)


def deal_in(player: Player, contest: Contest, title: str, **fields: Any) -> Game:
    return start_fixed(player, contest.deals, RULES, contest.opponent, title=title, **fields)


def record_scores(attempts: QuerySet[Attempt], on_ranked: Callable[[Attempt], None]) -> None:
    """Scores the attempts that were finished in time. `on_ranked` joins each one's transaction."""
    in_time = attempts.filter(game__finished_at__lt=F("contest__closes_at"))
    for attempt in in_time.filter(score=None, contest__closed_at=None).select_related("player"):
        with transaction.atomic():
            if _record(attempt):
                on_ranked(attempt)


def _record(attempt: Attempt) -> bool:
    margins = [hand.margin for hand in attempt.game.hands.order_by("number")]
    ranked = attempt.player.user_id is not None
    unscored = Attempt.objects.filter(pk=attempt.pk, player=attempt.player, score=None)
    return bool(unscored.update(score=sum(margins), margins=margins, ranked=ranked)) and ranked


def rank(contest: Contest, **columns: Any) -> Board:
    """Ranks the field afresh. `columns` are for its board, if it has none yet."""
    par = settle_par(contest)
    with transaction.atomic():
        boards = Board.objects.select_for_update()
        board, _ = boards.get_or_create(contest_id=contest.id, defaults=columns)
        rank_field(board, contest.attempts.filter(ranked=True, hidden=False), par)
    return board


def close(contest: Contest, freeze: Callable[[Any], object] = rank) -> None:
    """Once its time is up, takes in the last scores and has `freeze` rank them, once."""
    if timezone.now() < contest.closes_at:
        return
    record_scores(contest.attempts.all(), on_ranked=lambda attempt: None)
    has_field = contest.attempts.filter(ranked=True).exists()
    if has_field:
        # Playing it takes too long to hold a transaction open for.
        settle_par(contest)
    with transaction.atomic():
        contest.closed_at = timezone.now()
        still_open = Contest.objects.filter(pk=contest.id, closed_at=None)
        if still_open.update(closed_at=contest.closed_at) and has_field:
            freeze(contest)
