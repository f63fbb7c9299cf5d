"""A contest from its deal to its close. Every step is safe to repeat."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from engine.cards import format_cards
from engine.deal import Deal
from engine.errors import IllegalError
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.rules import Rules
from engine.seats import Seat
from games.contests.queries import entrants
from games.contests.ranking import rank_field
from games.models import Attempt, Board, Contest, Game, Hand, Player
from games.models.contests import dealer_of
from games.table.dealing import start_fixed
from games.table.exhibition import play_out

RULES = Rules()


def secret_cards(hands: int, level: Level) -> dict[str, Any]:
    return fresh_cards(secrets.token_hex(32), hands, level)


def fresh_cards(seed: str, hands: int, level: Level) -> dict[str, Any]:
    """A contest's columns: the decks that follow from `seed`, and today's Loretta at `level`."""
    deals = [Deal.from_seed(f"{seed}/{n}", dealer_of(n)) for n in range(1, hands + 1)]
    decks = [format_cards(deal.deck) for deal in deals]
    return {"seed": seed, "decks": decks, "level": level, "version": Opponent.latest(level).version}


def prepare(contests: QuerySet[Any]) -> None:
    """Plays par ahead of time, so that no page has to."""
    for contest in contests.filter(closed_at=None, par__isnull=True).order_by("opens_at"):
        settle_par(contest)


def settle_par(contest: Contest) -> list[int]:
    """Hand by hand. Once stored it stands, even if a later Master would play differently."""
    if contest.par is None:
        # By its seed too, since an event can be dealt afresh or cancelled while Master plays.
        stored = Contest.objects.filter(pk=contest.id, seed=contest.seed)
        master = Opponent.latest(Level.MASTER).version
        stored.filter(par__isnull=True).update(par=play_par(contest), par_version=master)
        if played := stored.values_list("par", "par_version").first():
            contest.par, contest.par_version = played
    return list(contest.par or ())


def play_par(contest: Contest) -> list[int]:
    starts = (HandState.start(deal, RULES) for deal in contest.deals)
    results = (play_out(start, (Level.MASTER, contest.opponent)).result for start in starts)
    return [result.points_for(Seat.FIRST) for result in results if result]


def enter(player: Player, contest: Contest, title: str, kind: str, **fields: Any) -> Attempt:
    """The player's one attempt, from any tab. It exists before any card is shown."""
    if existing := player.attempts.filter(contest=contest.id).first():
        return existing
    if not contest.is_open:
        raise IllegalError("These hands are not open for play.")
    try:
        with transaction.atomic():
            game = deal_in(
                player, contest, title, kind=kind, secret_until=contest.closes_at, **fields
            )
            return player.attempts.create(contest_id=contest.id, game=game, day_id=game.day)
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
    margins = [hand.solo_margin for hand in attempt.game.hands.order_by("number")]
    ranked = attempt.player.user_id is not None
    unscored = Attempt.objects.filter(pk=attempt.pk, player=attempt.player, score=None)
    return bool(unscored.update(score=sum(margins), margins=margins, ranked=ranked)) and ranked


def rank(contest: Contest, **columns: Any) -> Board:
    """Ranks the field afresh. `columns` are for its board, if it has none yet."""
    # It may run inside a move's transaction, which is no place to play par. The close has it.
    par = contest.par or [0] * contest.length
    with transaction.atomic():
        boards = Board.objects.select_for_update()
        board, _ = boards.get_or_create(contest_id=contest.id, defaults=columns)
        rank_field(board, entrants(contest).filter(ranked=True), par)
    return board


@transaction.atomic
def move_close(contest: Contest, closes_at: datetime) -> None:
    """With it moves the time until which its games, and any replays of them, are secret."""
    contest.closes_at = closes_at
    contest.save(update_fields=["closes_at"])
    games = contest.attempts.values("game")
    on_its_cards = Q(pk__in=games) | Q(source__in=Hand.objects.filter(game__in=games))
    Game.objects.filter(on_its_cards).update(secret_until=closes_at)


def close_due(contests: QuerySet[Any], freeze: Callable[[Any], object] = rank) -> None:
    due = contests.filter(closed_at=None, closes_at__lte=timezone.now())
    for contest in due.order_by("closes_at"):
        close(contest, freeze)


def close(contest: Contest, freeze: Callable[[Any], object] = rank) -> None:
    """Once its time is up, takes in the last scores and has `freeze` rank them, once."""
    if contest.closed_at or not contest.is_over:
        return
    record_scores(contest.attempts.all(), on_ranked=lambda attempt: None)
    has_field = contest.attempts.filter(ranked=True).exists()
    if has_field:
        # Playing it takes too long to hold a transaction open for.
        settle_par(contest)
    with transaction.atomic():
        contest.closed_at = timezone.now()
        still_open = Contest.objects.filter(
            pk=contest.id, closes_at=contest.closes_at, closed_at=None
        )
        if still_open.update(closed_at=contest.closed_at) and has_field:
            freeze(contest)
