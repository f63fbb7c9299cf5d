"""A club whose members use its pages, and events with chosen scores."""

from datetime import timedelta

from django.utils import timezone

from engine.loretta import Level
from games.contests import services
from games.contests.clubs import events, members
from games.models import Attempt, Club, Event, Membership, Player, User
from games.people.accounts.services import delete_account
from tests.visitor import Visitor

DAY = timedelta(days=1)


def account(name):
    user, _ = User.objects.get_or_create(username=name)
    return Player.objects.get_or_create(user=user)[0]


class Member(Visitor):
    """Signed in, and at `home` once in a club."""

    def __init__(self, name, club=None):
        super().__init__()
        self.player = account(name)
        self.client.force_login(self.player.user)
        if club:
            self.join(club)

    def found(self, name="Thursday Knockers"):
        self.home = self.client.post("/clubs/", {"name": name}).url
        return Club.objects.get(pk=self.home.split("/")[2])

    def join(self, club):
        self.home = club.get_absolute_url()
        return self.post(f"/clubs/join/{club.token}/")

    def set_event(self, **fields):
        return self.post(f"{self.home}events/new/", **event_fields(**fields))

    def enter(self, event):
        return self.sit(self.post(event.get_absolute_url()))

    def remove(self, other):
        return self.post(f"{self.home}members/{other.player.pk}/remove/")

    def leave(self):
        return self.post(f"{self.home}leave/")

    def delete_account(self):
        delete_account(self.player.user)

    def table(self, **query):
        return self.get(self.home, **query).rows(".standings tbody")

    def csv(self, url, **query):
        return b"".join(self.client.get(url, query).streaming_content).decode()


def event_fields(**fields):
    tomorrow = (timezone.now() + DAY).strftime("%Y-%m-%dT%H:%M")
    usual = {"name": "The Cup", "hands": 3, "level": "easy", "closes": tomorrow, "zone": "UTC"}
    return usual | fields


def enrol(club, *names):
    for name in names:
        members.join(account(name), club)


def open_event(club, hands=3, lasts=DAY):
    organiser, now = club.memberships.get(is_organiser=True), timezone.now()
    plan = events.Plan("The Cup", hands, Level.EASY, now, now + lasts, "UTC")
    return Event.objects.get(pk=events.announce(organiser, plan).pk)


def score(event, name, *margins):
    """Enters a member, and records these hands through the same scoring as played ones."""
    you = Membership.objects.get(club=event.club_id, player=account(name))
    game, now = events.enter(you, event), timezone.now()
    for number, margin in enumerate(margins, start=1):
        ending = {"outcome": "knock", "winner": int(margin < 0), "points": abs(margin)}
        game.hands.filter(number=number).update(finished_at=now, **ending)
    game.hand_number = min(len(margins) + 1, game.length)
    game.first_points = sum(margin for margin in margins if margin > 0)
    game.second_points = game.first_points - sum(margins)
    game.finished_at = now if len(margins) == game.length else None
    game.save()
    services.record_scores(Attempt.objects.filter(game=game))
    return game
