"""A player for whom something of every kind is waiting."""

from games.contests.clubs import members
from games.models import Share
from tests.games.contests.clubs.club import Member, account, open_event
from tests.games.friends.pair import Friend, meet


def play_shared(friend, link):
    """The link must be to the worked hand."""
    friend.sit(friend.post(link.get_absolute_url()))
    friend.play("take, knock QD")
    return friend


def keep_busy(you, *names):
    """Each of these gives `you` a turn to take, a challenge, an event and a result."""
    link = Share.objects.create(seat=0, hand=you.finish_worked_hand())
    player = you.game.solo.player
    for name in names:
        friend = Friend()
        friend.client.force_login(account(name).user)
        meet(you, friend)
        challenge = friend.get(f"/players/{player}/").select_one("[href^='/challenges/']")
        friend.post(challenge["href"])
        club = Member(name).found(f"{name}’s club")
        members.join(player, club)
        open_event(club)
        play_shared(friend, link)
