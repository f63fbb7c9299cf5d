"""Practice on a deal that has been seen before, and links that pass one on."""

from django.db.models import F

from engine.errors import IllegalError
from engine.hand import Hand as HandState
from engine.loretta import Level
from games.models import Game, Hand, Player, Share
from games.play.dealing import start_fixed
from games.play.services import check_not_contest, mark_assisted


def replay(hand: Hand, level: Level, *, from_her_seat: bool = False) -> Game:
    game = hand.game
    check_not_contest(game, "Replay")
    if not hand.outcome:
        if from_her_seat:
            raise IllegalError("Her cards stay hidden until the hand is over.")
        # Playing the copy to its end shows the cards of the hand still being played.
        if not game.finished_at:
            mark_assisted(game)
    deal, original = hand.deal.swapped() if from_her_seat else hand.deal, hand.original
    return start_fixed(
        game.player,
        [deal],
        game.rules,
        level,
        scores=hand.scores[::-1] if from_her_seat else hand.scores,
        title="Replay" if deal == original.deal else "Replay from her seat",
        source=original,
        secret_until=game.secret_until,
    )


def practise(
    player: Player,
    state: HandState,
    level: Level,
    title: str,
    *,
    from_her_seat: bool = False,
    scores: tuple[int, int] = (0, 0),
) -> Game:
    deal = state.deal
    if from_her_seat:
        deal, scores = deal.swapped(), scores[::-1]
    return start_fixed(player, [deal], state.table.rules, level, scores=scores, title=title)


def share(hand: Hand) -> Share:
    if not hand.outcome:
        raise IllegalError("A deal can be shared once its hand is over.")
    if hand.game.is_secret:
        raise IllegalError("Today's deal can be shared once the day has closed.")
    return Share.objects.get_or_create(hand=hand)[0]


def revoke(hand: Hand) -> None:
    Share.objects.filter(hand=hand).delete()


def play_shared(player: Player, link: Share) -> Game:
    """A friend gets one go at a hand, by any of its links, so that first attempts are compared."""
    hand, level = link.hand, Level(link.hand.game.level)
    if hand.game.player_id == player.pk:
        return replay(hand, level)
    # Signing in can bring two goes together. The one that finished first stands.
    goes = hand.replays.filter(player=player).order_by(F("finished_at").asc(nulls_last=True))
    return goes.first() or start_fixed(
        player,
        [hand.deal],
        hand.game.rules,
        level,
        scores=hand.scores,
        title="A friend’s deal",
        source=hand,
        share=link,
    )
