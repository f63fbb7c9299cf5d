"""Games under way, and offers of one."""

from django.urls import reverse
from django.utils.html import format_html

from games.friends.presenters import FriendTable
from games.friends.queries import sent_by
from games.models import Chair, Game, Invitation, Player
from games.models.game import Pace
from games.pages.home.rows import RowGroup, WaitingRow, a_few, named
from games.table.sheet import shown_points

MAX_READ = 50


def tables_for_two(chairs: list[Chair]) -> tuple[RowGroup, RowGroup, RowGroup]:
    """Groups a player's games: with their clock running, waiting for them, and the rest."""
    wanted = [you for you in chairs if FriendTable(you).wants_you]
    timed = [you for you in wanted if you.game.pace == Pace.LIVE and FriendTable(you).is_your_turn]
    # The tables that want the player are read first, so only the last kind can be cut short.
    or_more = "+" * (len(chairs) == MAX_READ)
    idle = [you for you in chairs if you not in wanted]
    relaxed = [you for you in wanted if you not in timed]
    more_wanted = "" if idle else or_more
    return (
        _tables(timed, f"Your turn in {len(timed)}{more_wanted} Live games", "Play"),
        _tables(relaxed, f"{len(relaxed)}{more_wanted} games wait for you", "Play"),
        _tables(idle, f"{len(idle)}{or_more} games wait for others", ""),
    )


def _tables(chairs: list[Chair], title: str, verb: str) -> RowGroup:
    against = format_html("Against {}", a_few([you.other for you in chairs]))
    return RowGroup([_table(you, verb) for you in chairs], title, against, reverse("friends"))


def _table(you: Chair, verb: str) -> WaitingRow:
    game, across = you.game, FriendTable(you)
    state = across.turn if game.time_called_at and across.turn else across.state
    terms = f"{game.pace.title()}{', rated' * game.rated}"
    # A phone cuts the line short, so what tells games apart comes first.
    detail = format_html("{} · {} · {}", named(you.other), across.summary, terms)
    return WaitingRow("tables", state, detail, game.get_absolute_url(), verb, you.other.face)


def offers_sent(player: Player) -> RowGroup:
    """The player's challenges and rematches that have had no answer."""
    sent = list(sent_by(player).exclude(invitee=None))
    title = f"{len(sent)} offers wait for an answer"
    to = format_html("To {}", a_few([offer.invitee for offer in sent]))
    return RowGroup(list(map(_offer, sent)), title, to, reverse("friends"))


def _offer(offer: Invitation) -> WaitingRow:
    title = "Rematch offered" if offer.follows_id else "Challenge sent"
    detail = format_html("{} has yet to answer", named(offer.invitee))
    return WaitingRow("sent", title, detail, offer.get_absolute_url(), sign="♦\ufe0e")


def against_loretta(game: Game | None) -> RowGroup:
    if game is None:
        return RowGroup([])
    title = f"Your {'rated ' * game.rated}game"
    score = "You {}, Loretta {}".format(*shown_points(game.solo))
    return RowGroup([WaitingRow("resume", title, score, game.get_absolute_url(), "Resume")])
