"""A short hand with a blunder in it: you break a run, and she takes the card for gin."""

from tests.engine.positions import deal

DEAL = deal("4H 5H 6H 9C 9D 2S JS QS KD 7C", "5C 5D 8C 8D 8S TC JC QC KC 2D", upcard="9S")
MOVES = "take, discard 5H"


def blunder(visitor):
    """Plays it, and returns the address of its review."""
    visitor.start(DEAL)
    visitor.play(MOVES)
    return f"/history/{visitor.game.pk}/1/review/"
