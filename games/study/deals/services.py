"""Practice on a deal that has been seen before, and links that pass one on."""

from typing import Any

from django.db.models import F

from engine.errors import IllegalError
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.seats import Seat
from games.models import Chair, Game, Hand, Player, Share, Topic
from games.models.moderation import has_blocked
from games.people.notices.sending import notify
from games.support.tiles import signed
from games.table.dealing import start_fixed
from games.table.game_kind import Aid, check_allowed
from games.table.services import mark_assisted


def replay(hand: Hand, seat: Seat, level: Level, *, from_other_seat: bool = False) -> Game:
    game, you, original = hand.game, hand.game.seats[seat], hand.original
    assert you.player is not None
    check_allowed(game, Aid.REVIEW, "Replay")
    if not hand.outcome:
        _allow_live_replay(you, from_other_seat)
    cards_of = seat.other if from_other_seat else seat
    first_time = original.game.chair_of(you.player_id) or you
    is_same_seat = hand.deal.with_first(cards_of) == original.deal.with_first(first_time.side)
    whose = "her" if first_time.other.level else "the other"
    title = "Replay" if is_same_seat else f"Replay from {whose} seat"
    fields = {"title": title, "source": original, "secret_until": game.secret_until}
    return _play_as(you.player, hand, cards_of, _as_before(you, level), **fields)


def _allow_live_replay(you: Chair, from_other_seat: bool) -> None:
    check_allowed(you.game, Aid.REPLAY)
    if from_other_seat:
        raise IllegalError("The other seat’s cards stay hidden until the hand is over.")
    # Playing the copy to its end shows the cards of the hand still being played.
    if not you.game.finished_at:
        mark_assisted(you)


def usual_level(you: Chair) -> Level:
    return Level(you.other.level or Level.STANDARD)


def _as_before(you: Chair, level: Level) -> Level | Opponent:
    """Picks the Loretta of a replay: at the same level, the same one, so that results compare."""
    before = you.other.loretta
    return before if before and before.level == level else level


def _play_as(
    player: Player, hand: Hand, seat: Seat, level: Level | Opponent, **fields: Any
) -> Game:
    deal, scores = hand.deal.with_first(seat), hand.scores_for(seat)
    return start_fixed(player, [deal], hand.game.rules, level, scores=scores, **fields)


def practise(
    player: Player,
    state: HandState,
    level: Level,
    title: str,
    *,
    from_other_seat: bool = False,
    scores: tuple[int, int] = (0, 0),
) -> Game:
    deal = state.deal
    if from_other_seat:
        deal, scores = deal.swapped(), scores[::-1]
    return start_fixed(player, [deal], state.table.rules, level, scores=scores, title=title)


def share(hand: Hand, seat: Seat) -> Share:
    if not hand.outcome:
        raise IllegalError("A deal can be shared once its hand is over.")
    if hand.game.is_secret:
        raise IllegalError("These cards can be shared once nobody can play them for a rank.")
    return Share.objects.get_or_create(hand=hand, seat=seat)[0]


def revoke(hand: Hand, seat: Seat) -> None:
    hand.shares.filter(seat=seat).delete()


def subject_of(link: Share) -> str:
    """Names the notice of friends' results on a shared deal."""
    return f"share-{link.pk}"


def tell_sharer(friend: Chair) -> None:
    """Tells whoever shared a deal how a friend has done on it."""
    link = friend.game.share
    sharer = link.chair.player_id if link else None
    if link and sharer != friend.player_id and not has_blocked(sharer, friend.player_id):
        theirs, yours = signed(friend.margin), signed(link.hand.margin_for(Seat(link.seat)))
        who, address = (
            "A friend" if friend.is_guest else "{who}",
            f"{link.hand.get_absolute_url()}#share",
        )
        text = f"{who} scored {theirs} on your deal, and you {yours}"
        notify(sharer, Topic.DEAL, subject_of(link), text, address, sender=friend)


def play_shared(player: Player, link: Share) -> Game:
    """Starts or finds a friend's one attempt at a hand, by any of its links."""
    hand, sharer = link.hand, link.chair
    level = usual_level(sharer)
    if own := hand.game.chair_of(player.pk):
        return replay(hand, own.side, level, from_other_seat=own != sharer)
    # Signing in can bring two goes together. The one that finished first stands.
    goes = hand.replays.filter(player=player).order_by(F("finished_at").asc(nulls_last=True))
    fields = {"title": "A friend’s deal", "source": hand, "share": link}
    return goes.first() or _play_as(player, hand, sharer.side, _as_before(sharer, level), **fields)
