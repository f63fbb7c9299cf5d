"""Practice on a deal that has been seen before, and links that pass one on."""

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
    return start_fixed(
        game.player,
        [hand.deal.swapped() if from_her_seat else hand.deal],
        game.rules,
        level,
        scores=hand.scores[::-1] if from_her_seat else hand.scores,
        title="Replay from her seat" if from_her_seat else "Replay",
        source=hand,
        secret_until=game.secret_until,
    )


def practise(
    player: Player, state: HandState, level: Level, title: str, *, from_her_seat: bool = False
) -> Game:
    deal = state.deal.swapped() if from_her_seat else state.deal
    return start_fixed(player, [deal], state.table.rules, level, title=title)


def share(hand: Hand) -> Share:
    if not hand.outcome:
        raise IllegalError("A deal can be shared once its hand is over.")
    if hand.game.is_secret:
        raise IllegalError("Today's deal can be shared once the day has closed.")
    return Share.objects.get_or_create(hand=hand)[0]


def play_shared(player: Player, link: Share) -> Game:
    """A friend gets one go through the link, so that the comparison is of first attempts."""
    hand = link.hand
    return link.games.filter(player=player).first() or start_fixed(
        player,
        [hand.deal],
        hand.game.rules,
        Level(hand.game.level),
        scores=hand.scores,
        title="A friend’s deal",
        share=link,
    )
