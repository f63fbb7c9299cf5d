"""What staff need to judge a report."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.admin.utils import quote
from django.db.models import QuerySet
from django.template.defaultfilters import date
from django.urls import reverse

from engine.plurals import counted
from games.contests.clubs.queries import organiser_of
from games.models import Club, Event, Player, Report, Tournament, User

MAX_SHOWN = 8


@dataclass(frozen=True)
class Case:
    """All the reports about one thing, as one card in the queue."""

    report: Report

    @property
    def account(self) -> User | None:
        return self.report.player.user if self.report.player else None

    @property
    def kind(self) -> str:
        if self.report.player:
            return "account" if self.account else "guest"
        return str(self.report.about._meta.verbose_name)

    @property
    def name(self) -> str:
        """Its name now, which other pages withhold for a closed account. A guest has several."""
        if self.report.player:
            return self.account.username if self.account else self.report.name
        return str(self.report.about)

    @property
    def address(self) -> str:
        row = self.account or self.report.about
        return reverse(f"admin:games_{row._meta.model_name}_change", args=[quote(row.pk)])

    @cached_property
    def count(self) -> int:
        return self._all.filter(ruling="").count()

    @property
    def reports(self) -> list[Report]:
        """The latest, whether they wait or have been ruled on."""
        return list(self._all.select_related("reporter__user").order_by("-pk")[:MAX_SHOWN])

    @cached_property
    def facts(self) -> dict[str, object]:
        about = self.report.about
        if isinstance(about, Player):
            facts = _of_player(about)
        else:
            facts = _of_club(about) if isinstance(about, Club) else _of_contest(about)
        return {label: value for label, value in facts.items() if value}

    @property
    def acts(self) -> list[str]:
        """What one press can do. Staff's own accounts are changed only on their guarded page."""
        account, waits = self.account, not self.report.ruling
        if account and account.is_staff:
            return ["dismiss"] * waits
        if account and not account.is_active:
            return ["reopen", *["dismiss"] * waits]
        has_note = bool(self.report.club and self.report.club.note)
        return ["rename", *["clear"] * has_note, *["close"] * bool(account), "dismiss"] * waits

    @property
    def _all(self) -> QuerySet[Report]:
        return Report.objects.filter(subject=self.report.subject)


def _of_player(player: Player) -> dict[str, object]:
    user, chairs = player.user, player.chairs.exclude(guest_name="")
    names = player.former_names if user else chairs
    other_names = names.order_by("-pk").values_list("name" if user else "guest_name", flat=True)
    blocks = player.blocked_by.count()
    return {
        "Joined": user and date(user.date_joined, "j M Y"),
        "Standing": user and ("Staff" if user.is_staff else "Closed" * (not user.is_active)),
        "Last seen": date(player.seen_at, "j M Y"),
        "Games": f"{player.chairs.count():,}",
        "Former names" if user else "Names used": ", ".join(dict.fromkeys(other_names[:MAX_SHOWN])),
        "Blocked by": blocks and counted(blocks, "player"),
    }


def _of_club(club: Club) -> dict[str, object]:
    events = club.events.order_by("-pk").values_list("name", flat=True)[:MAX_SHOWN]
    tournaments = club.tournaments.order_by("-starts_at").values_list("name", flat=True)[:MAX_SHOWN]
    return {
        "Organiser": organiser_of(club),
        "Members": club.size,
        "Founded": date(club.founded_on, "j M Y"),
        "Events": ", ".join(events),
        "Tournaments": ", ".join(dict.fromkeys(tournaments)),
        "Pinned note": club.note,
    }


def _of_contest(contest: Event | Tournament) -> dict[str, object]:
    club = contest.club
    facts: dict[str, object] = {
        "Club": club,
        "Organiser": organiser_of(club) if club else "The staff",
    }
    if isinstance(contest, Event):
        return facts | {"Closes": date(contest.closes_at, "j M Y")}
    walk_ins = contest.entrants.exclude(walk_in="").order_by("walk_in")
    return facts | {
        "Starts": date(contest.starts_at, "j M Y"),
        "Walk-ins": ", ".join(walk_ins.values_list("walk_in", flat=True)),
    }
