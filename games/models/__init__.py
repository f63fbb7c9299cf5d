from games.models.limits import Allowance
from games.models.play import Game, Hand, Move, Share
from games.models.players import Player, User

__all__ = ["Allowance", "Game", "Hand", "Move", "Player", "Share", "User"]
