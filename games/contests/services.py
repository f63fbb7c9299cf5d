"""A contest from its deal to its close. Every step is safe to repeat."""

import secrets
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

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
from games.contests.boards import refresh
from games.contests.queries import field_of
from games.models import Attempt, Board, Contest, Game, Hand, Player
from games.models.contests import dealer_of
from games.table.dealing import start_fixed
from games.table.exhibition import play_out

RULES = Rules()
C = TypeVar("C", bound=Contest)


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
    """Gives par for each hand, playing it if need be. A later Master never changes it."""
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
    """Starts or finds the player's one attempt. It exists before any card is shown."""
    with suppress(Attempt.DoesNotExist):
        return Attempt.objects.get(player=player.pk, contest=contest.id)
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


def record_scores(attempts: QuerySet[Attempt]) -> None:
    """Scores the attempts that were finished in time. An account's is ranked."""
    in_time = attempts.filter(game__finished_at__lt=F("contest__closes_at"))
    for attempt in in_time.filter(score=None, contest__closed_at=None).select_related("player"):
        margins = [hand.solo_margin for hand in attempt.game.hands.order_by("number")]
        unscored = Attempt.objects.filter(pk=attempt.pk, player=attempt.player, score=None)
        is_ranked = attempt.player.user_id is not None
        unscored.update(score=sum(margins), margins=margins, ranked=is_ranked)


def refresh_field(contest: Contest, *, for_page: bool = False) -> Board:
    """Brings a contest's own board up to date, with its par."""
    _settle_par_if_played(contest)
    board: Board = refresh(field_of(contest), for_page=for_page)
    return board


def _settle_par_if_played(contest: Contest) -> None:
    if contest.par is None and contest.attempts.filter(ranked=True).exists():
        settle_par(contest)


def reopen_fields(attempts: QuerySet[Attempt]) -> None:
    """Lets final boards be ranked again, once staff have hidden attempts or put them back."""
    Board.objects.filter(contest__in=attempts.values("contest")).update(is_final=False)


def refresh_reopened() -> None:
    """Makes final again the boards that `reopen_fields` has opened."""
    for contest in Contest.objects.filter(board__is_final=False).exclude(closed_at=None):
        refresh_field(contest)


@transaction.atomic
def move_close(contest: Contest, closes_at: datetime) -> None:
    """Moves the close, and the time until which its games and their replays are secret."""
    contest.closes_at = closes_at
    contest.save(update_fields=["closes_at"])
    games = contest.attempts.values("game")
    on_its_cards = Q(pk__in=games) | Q(source__in=Hand.objects.filter(game__in=games))
    Game.objects.filter(on_its_cards).update(secret_until=closes_at)


def due(contests: QuerySet[C]) -> QuerySet[C]:
    """Those whose time is up and that have yet to be closed, the earliest first."""
    return contests.filter(closed_at=None, closes_at__lte=timezone.now()).order_by("closes_at")


def close_due(contests: QuerySet[Any]) -> None:
    for contest in due(contests):
        close(contest)


def close(contest: Contest) -> None:
    """Takes in the last scores and makes the board final, if the contest's time is up."""
    if contest.closed_at or not contest.is_over:
        return
    record_scores(contest.attempts.all())
    # Playing it takes too long to hold a transaction open for.
    _settle_par_if_played(contest)
    with transaction.atomic():
        contest.closed_at = timezone.now()
        still_open = Contest.objects.filter(
            pk=contest.id, closes_at=contest.closes_at, closed_at=None
        )
        if still_open.update(closed_at=contest.closed_at):
            refresh(field_of(contest))
