"""What a table for two shows beside the cards."""

import math
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils import timezone

from engine.cards import Card
from engine.moves import Kind
from games.friends import clock, talk
from games.friends.head_to_head import HeadToHead
from games.friends.queries import awaited_chairs, tally
from games.models import Chair, Invitation, Stage
from games.models.game import Pace
from games.people.ratings.terms import have_played_enough
from games.support.updates.tickets import stream_address
from games.table.game_kind import kind_of
from games.table.sheet import shown_points


@dataclass(frozen=True)
class FriendTable:
    you: Chair
    phrases = talk.PHRASES

    @property
    def stream(self) -> str:
        return stream_address(self.you.game_id, self.you.seat)

    @property
    def is_your_turn(self) -> bool:
        game = self.you.game
        return not game.finished_at and game.turn_began is not None and game.awaits == self.you.seat

    @property
    def wants_you(self) -> bool:
        """Whether it is this player's move, or the other's move has brought them a count."""
        return not self.you.game.finished_at and self.you.game.awaits == self.you.seat

    @property
    def state(self) -> str:
        """How the game stands, in a few words."""
        if self.you.game.finished_at:
            return "The game has ended"
        if self.you.game.turn_began is None:
            return "The hand is over"
        return "Your turn" if self.is_your_turn else "Their turn"

    @property
    def turn(self) -> str:
        game = self.you.game
        if game.finished_at or game.turn_began is None:
            return ""
        if game.time_called_at:
            return self._call
        if game.come_by:
            return "Waiting for them to come" if self.you.has_come else "Your seek is taken"
        if game.pace == Pace.LIVE and not clock.has_clock(game):
            return f"{self.state}, no clock until they come"
        is_behind = self.you.stage != Stage.PLAYING
        return f"New hand: {self.state.lower()}" if is_behind else self.state

    @property
    def _call(self) -> str:
        if not self.is_your_turn:
            return "Time called"
        loses = kind_of(self.you.game).leaving_loses(self.you)
        return f"Time called: move or {'lose' if loses else 'it ends'}"

    @property
    def has_called_time(self) -> bool:
        return self.you.game.pace == Pace.LIVE and clock.has_called_time(self.you)

    @property
    def seconds_left(self) -> int | None:
        game = self.you.game
        if game.pace != Pace.LIVE:
            return None
        due = clock.deadline(game) or (not game.finished_at and game.come_by)
        return max(0, math.ceil((due - timezone.now()).total_seconds())) if due else None

    @property
    def relaxed_deadline(self) -> datetime | None:
        """When a refereed Relaxed turn ends. It is too far off to count down to."""
        return clock.deadline(self.you.game) if self.you.game.pace == Pace.RELAXED else None

    @property
    def is_on_the_clock(self) -> bool:
        game = self.you.game
        if game.come_by:
            return not self.you.has_come and not game.finished_at
        return self.is_your_turn and self.seconds_left is not None

    @property
    def time_left(self) -> str:
        return "{}:{:02}".format(*divmod(self.seconds_left or 0, 60))

    @property
    def may_call_time(self) -> bool:
        return clock.may_call_time(self.you)

    @property
    def hears_talk(self) -> bool:
        return talk.is_listening(self.you)

    @property
    def summary(self) -> str:
        """The score and the last move, which tell one game from another. Needs `last_move`."""
        game, (yours, theirs) = self.you.game, shown_points(self.you)
        verb, _, card = (getattr(game, "last_move", None) or "").partition(" ")
        last = f"{Card.parse(card).label} discarded" if verb == Kind.DISCARD else "Played"
        return f"{yours}–{theirs} · {last} {naturaltime(game.played_at)}"

    @cached_property
    def has_another_waiting(self) -> bool:
        return not self.wants_you and awaited_chairs(self.you.player_id).exists()

    @cached_property
    def tally(self) -> HeadToHead | None:
        return tally(self.you)

    @cached_property
    def rematch(self) -> Invitation | None:
        offers = Invitation.objects.filter(follows=self.you.game_id)
        return offers.exclude(game=None, host__blocked_by__player=self.you.player_id).first()

    @cached_property
    def played_enough(self) -> bool:
        """Whether a rematch of this rated game would be unrated."""
        you = self.you
        return you.game.rated and have_played_enough(you.player_id, you.other.player_id)
