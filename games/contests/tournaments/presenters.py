"""What a tournament's pages show: what is next for the reader, the standings and the tables."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone
from django.utils.html import format_html, format_html_join

from games.contests.tournaments import entries, rounds, timetable
from games.contests.tournaments.access import Visit, public_name
from games.contests.tournaments.queries import ScoreBook, winners_of
from games.contests.tournaments.standings import Place
from games.models import Entrant, Pairing, Tournament
from games.models.chairs import FORMER_PLAYER
from games.models.tournaments import Attendance, Basis, TournamentFormat, Won
from games.support.standings import StandingsCell, StandingsRow, StandingsTable, cells
from games.support.tiles import signed

SHORT_STANDINGS = 16
MAX_LOG_LINES = 200
NAMED_WINNERS = 3
FEWEST_ESTIMATED = 4
_SCREEN_SIZES = ((10, "of-10"), (24, "of-24"), (56, "of-56"))
_BASES = {
    Basis.FORFEIT: "By forfeit",
    Basis.RULING: "By the organiser",
    Basis.CORRECTION: "Corrected",
}


class TableLine(NamedTuple):
    """A pairing, with its entrants' names and where those lead."""

    pairing: Pairing
    first: str
    second: str
    is_own: bool
    first_link: str
    second_link: str

    @property
    def has_score(self) -> bool:
        return self.pairing.won not in ("", Won.VOID) and not self.pairing.is_bye

    @property
    def remark(self) -> str:
        pairing = self.pairing
        if pairing.is_bye:
            return "A bye"
        if not pairing.won:
            return "Score to be confirmed" if pairing.reported_by_id else ""
        result = {Won.NEITHER: "Both lost", Won.VOID: "No result"}.get(Won(pairing.won))
        basis = None if pairing.won == Won.VOID else _BASES.get(Basis(pairing.basis))
        return " · ".join(filter(None, [result, basis]))


@dataclass(frozen=True)
class TournamentPage:
    visit: Visit

    @property
    def tournament(self) -> Tournament:
        return self.visit.tournament

    @cached_property
    def book(self) -> ScoreBook:
        return ScoreBook(self.tournament)

    @property
    def step(self) -> str:
        """Names the template in steps/ that says what happens next for the reader."""
        tournament, entrant, pairing = self.tournament, self.visit.entrant, self.own_pairing
        if tournament.finished_at:
            return "over"
        if pairing and not pairing.won:
            return "score" if tournament.has_real_cards else "play"
        if entrant is None or entrant.has_gone:
            return "enter"
        if entrant.attendance != Attendance.PRESENT:
            return "check_in"
        return "wait" if tournament.round else "entered"

    @cached_property
    def own_pairing(self) -> Pairing | None:
        """The reader's in the latest round."""
        own = self.book.pairings_of[self.visit.entrant.pk] if self.visit.entrant else []
        return own[-1] if own and own[-1].round == self.tournament.round else None

    @property
    def own_place(self) -> Place | None:
        own_id = self.visit.entrant and self.visit.entrant.pk
        return next((place for place in self.book.places if place.entrant_id == own_id), None)

    @property
    def own_match(self) -> dict[str, object]:
        """The reader's latest pairing, from their side."""
        pairing, entrant = self.own_pairing, self.visit.entrant
        if pairing is None or entrant is None:
            return {}
        return {
            "opponent": self._name(pairing.opponent_of(entrant.pk)),
            "points": pairing.points_of(entrant.pk),
            "is_won": pairing.is_won_by(entrant.pk),
            "has_reported": pairing.reported_by_id == entrant.pk,
        }

    @property
    def is_full(self) -> bool:
        return self.own_place is None and entries.is_full(self.tournament)

    @property
    def is_busy(self) -> bool:
        """Whether another Live game would keep the reader out of the next round."""
        entrant = self.visit.entrant
        return entrant is not None and bool(rounds.busy_elsewhere(self.tournament, [entrant]))

    @property
    def must_check_in_from(self) -> datetime | None:
        """When the check-in opens, if the reader entered too early to be spared it."""
        tournament, entrant = self.tournament, self.visit.entrant
        is_early = entrant and entrant.checked_in_at < timetable.entries_lapse_before(tournament)
        is_ahead = is_early and not tournament.is_check_in_open
        return timetable.check_in_opens(tournament) if is_ahead else None

    @property
    def is_time_to_start(self) -> bool:
        """Whether Start is what an organiser would press next. A week ahead, it is not."""
        return self.tournament.is_check_in_open and self.step in ("entered", "wait")

    @property
    def has_more_rounds(self) -> bool:
        tournament = self.tournament
        is_open_ended = tournament.format == TournamentFormat.ROUND_ROBIN and not self.own_pairing
        return is_open_ended or not tournament.round or tournament.round < (tournament.rounds or 0)

    @property
    def seconds_to_next_round(self) -> int:
        start = self.tournament.next_round_at
        return max(0, math.ceil((start - timezone.now()).total_seconds())) if start else 0

    @property
    def time_to_next_round(self) -> str:
        return "{}:{:02}".format(*divmod(self.seconds_to_next_round, 60))

    @property
    def tables_playing(self) -> int:
        return sum(not pairing.won for pairing in self.book.pairings)

    @property
    def estimate(self) -> str:
        return timetable.estimate(self.tournament, max(FEWEST_ESTIMATED, len(self.book.places)))

    @property
    def winners(self) -> str:
        first = [place.entrant_id for place in self.book.places if place.rank == 1]
        return listed([self._name(entrant_id) for entrant_id in first])

    @property
    def entrants(self) -> list[StandingsRow]:
        """Those who have entered, by name, for before there are standings."""
        return sorted(map(self._row, self.book.places), key=lambda row: row.name.casefold())

    @property
    def standings(self) -> StandingsTable:
        """All of them, for the big screen, where no name is a link."""
        table = self._table(self.book.places)
        return table._replace(rows=[row._replace(link="") for row in table.rows])

    @property
    def short_standings(self) -> StandingsTable:
        """The top of the standings, and the reader's own line."""
        places, own = self.book.places[:SHORT_STANDINGS], self.own_place
        return self._table([*places, own] if own and own not in places else places)

    @property
    def is_long(self) -> bool:
        return len(self.book.places) > SHORT_STANDINGS

    @property
    def screen_size(self) -> str:
        """The class by which the big screen fits this many players in."""
        players = len(self.book.places)
        return next((name for most, name in _SCREEN_SIZES if players <= most), "of-128")

    @property
    def crosstable(self) -> StandingsTable:
        """Each player against each other in a round robin, and round by round in a Swiss."""
        places = self.book.places
        numbers = {place.entrant_id: at for at, place in enumerate(places, start=1)}
        is_grid = self.tournament.format == TournamentFormat.ROUND_ROBIN
        keys = list(numbers) if is_grid else range(1, self.tournament.round + 1)
        headings = [str(numbers[key]) if is_grid else f"Round {key}" for key in keys]
        rows = []
        for place in places:
            own, results = place.entrant_id, {}
            for one in self.book.pairings_of[own]:
                other = one.opponent_of(own)
                against = "" if is_grid or not other else f" v\xa0{numbers[other]}"
                results[other if is_grid else one.round] = _result_cell(one, own, against)
            blanks = {own: StandingsCell("", style="itself")} if is_grid else {}
            figures = [(blanks | results).get(key, StandingsCell("")) for key in keys]
            totals = cells(str(place.wins), signed(place.points_for - place.points_against))
            name, link = self._name(own), self._link(own)
            rows.append(StandingsRow(name, [*totals, *figures], numbers[own], own, link))
        return StandingsTable(("Player", "Won", "+/−", *headings), rows, self._own_id, is_wide=True)

    @property
    def latest_tables(self) -> list[TableLine]:
        return self.tables_in(self.tournament.round)

    def tables_in(self, number: int) -> list[TableLine]:
        return [self.line_for(pairing) for pairing in self.book.in_round(number)]

    def line_for(self, pairing: Pairing) -> TableLine:
        first, second = pairing.first_id, pairing.second_id
        is_own = self._own_id is not None and self._own_id in (first, second)
        links = self._link(first), self._link(second)
        return TableLine(pairing, self._name(first), self._name(second), is_own, *links)

    @cached_property
    def log(self) -> list[tuple[datetime, str]]:
        """The latest announcements first, each with its names filled in."""
        latest = self.tournament.announcements.select_related("by__user").order_by("-pk")
        lines: list[tuple[datetime, str]] = []
        for one in latest[:MAX_LOG_LINES]:
            by = str(one.by or FORMER_PLAYER) if self.tournament.club_id else "The staff"
            names = {
                "by": by,
                "first": self._name(one.first_id),
                "second": self._name(one.second_id),
            }
            lines.append(
                (one.at, format_html(one.text, **{k: _set_apart(v) for k, v in names.items()}))
            )
        return lines

    @property
    def _own_id(self) -> int | None:
        return self.visit.entrant.pk if self.visit.entrant else None

    def _name(self, entrant_id: int | None) -> str:
        entrant = self.book.entrants.get(entrant_id or 0)
        return self.visit.name_of(entrant) if entrant else ""

    def _link(self, entrant_id: int | None) -> str:
        entrant = self.book.entrants.get(entrant_id or 0)
        return self.visit.link_to(entrant) if entrant else ""

    def _table(self, places: Sequence[Place]) -> StandingsTable:
        rows = [self._row(place) for place in places]
        return StandingsTable(("Player", "Won", "Lost", "+/−"), rows, self._own_id)

    def _row(self, place: Place) -> StandingsRow:
        """A line of the standings. Its id is the entrant's, since a walk-in has no player."""
        entrant, spread = (
            self.book.entrants[place.entrant_id],
            place.points_for - place.points_against,
        )
        is_plain = entrant.attendance == Attendance.PRESENT or self.tournament.finished_at
        note = "" if is_plain and not entrant.has_gone else entrant.get_attendance_display()
        figures = cells(str(place.wins), str(place.losses), signed(spread))
        name, link = self._name(entrant.pk), self._link(entrant.pk)
        return StandingsRow(name, figures, place.rank, entrant.pk, link, note)


def _result_cell(pairing: Pairing, entrant_id: int, against: str) -> StandingsCell:
    if pairing.is_bye:
        return StandingsCell("Bye", style="won")
    if pairing.won in ("", Won.VOID):
        return StandingsCell(f"{'Void' if pairing.won else 'Playing'}{against}")
    is_won, (own, others) = pairing.is_won_by(entrant_id), pairing.points_of(entrant_id)
    mark = "*" * (pairing.basis == Basis.CORRECTION)
    return StandingsCell(f"{'LW'[is_won]} {own}–{others}{mark}{against}", style="won" * is_won)


def with_winners(tournaments: Sequence[Tournament]) -> Iterator[tuple[Tournament, str]]:
    """Names each one's winners. A public one names only those who are on the leaderboards."""
    winners = winners_of(tournaments)
    for one in tournaments:
        yield one, listed([_as_a_winner(one, entrant) for entrant in winners[one.pk]])


def listed(names: Sequence[str]) -> str:
    """Names a few, as in "Ann, Bob and Cy", and counts any more."""
    if (more := len(names) - NAMED_WINNERS) > 1:
        names = [*names[:NAMED_WINNERS], f"{more} others"]
    joins = [*[", "] * (len(names) - 2), " and ", ""][-len(names) :]
    return format_html_join("", "{}{}", zip(map(_set_apart, names), joins, strict=False))


def _as_a_winner(tournament: Tournament, entrant: Entrant) -> str:
    return str(entrant) if tournament.club_id else public_name(entrant)


def _set_apart(name: str) -> str:
    return format_html("<bdi>{}</bdi>", name)
