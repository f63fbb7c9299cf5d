"""A whole feature in one module: a kind of game of two hands, and a tally of the moves made."""

from django.db import models
from django.db.models import F

from games.models import Player
from games.support import player_data
from games.table import game_kind
from games.table.kinds import FixedHands


class MoveTally(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    moves = models.PositiveIntegerField(default=0)

    class Meta:
        app_label = "games"

    def __str__(self):
        return f"{self.moves} moves"


def add_moves(player, moves):
    MoveTally.objects.get_or_create(player=player)
    MoveTally.objects.filter(player=player).update(moves=F("moves") + moves)


@game_kind.register
class Sprint(FixedHands):
    name, label = "sprint", "Sprint"
    aids, why_closed = frozenset(), "in a sprint"
    parts = game_kind.Parts(ending="contests/ending.html")

    def act(self, pov, form, proceed):
        pov, feedback = proceed()
        add_moves(pov.chair.player, int("move" in form))
        return pov, feedback

    def context(self, pov, shown):
        return {"stakes": "A sprint"}


@player_data.register
class Tallies(player_data.PlayerData):
    models = (MoveTally,)

    def export(self, player):
        return {"sprint_moves": MoveTally.objects.get(player=player).moves}

    def merge(self, guest, player):
        for tally in MoveTally.objects.filter(player=guest):
            add_moves(player, tally.moves)
