"""Ann blocks Rude, who can tell nothing from it."""

import json

import pytest

from games.friends.challenges import ticket_for
from games.friends.queries import YOU_HAVE_BLOCKED, recent_opponents
from games.models import Block, Game, Invitation, Player
from games.people.accounts.services import delete_account
from games.people.notices import inbox
from games.support import limits
from tests.games.friends.pair import Friend, meet
from tests.games.moderation.strangers import block, links_to_report

pytestmark = pytest.mark.usefixtures("db")


def challenge(host, invitee):
    return host.post(f"/challenges/{ticket_for(host.player, invitee.player)}/")


def offers_shown(person):
    pages = [person.get(url) for url in ("/", "/friends/", "/notices/")]
    links = [offer.get_absolute_url() for offer in Invitation.objects.all()]
    return [link for link in links for page in pages if link in str(page)]


@pytest.mark.parametrize("is_sent_first", [False, True])
def test_a_challenge_looks_sent_and_is_never_seen(ann, rude, is_sent_first):
    if is_sent_first:
        challenge(rude, ann)
        assert offers_shown(ann)
    block(ann, rude.player)
    assert challenge(rude, ann).words("h1") == "Challenge sent to Ann"
    assert (offers_shown(ann), rude.player.notices.count()) == ([], 0)
    assert not ann.player.notices.exclude(due_at=None).exists()
    assert rude.get("/players/Ann/").select("a[href^='/challenges/']")
    block(ann, rude.player, "unblock")
    assert offers_shown(ann)


def test_unseen_challenges_take_up_no_room(ann, rude, monkeypatch):
    monkeypatch.setattr("games.friends.challenges.MAX_WAITING_CHALLENGES", 1)
    block(ann, rude.player)
    challenge(rude, ann)
    cy = Friend()
    cy.sign_up("Cy")
    cy.player = Player.objects.get(user__username="Cy")
    assert challenge(cy, ann).words("h1") == "Challenge sent to Ann"


def test_a_blocker_withdraws_their_own_challenge_and_can_send_no_other(ann, rude):
    challenge(ann, rude)
    block(ann, rude.player)
    assert not inbox.standing(rude.player).exists()
    assert YOU_HAVE_BLOCKED in challenge(ann, rude).words("main")


@pytest.mark.parametrize("is_the_blockers", [False, True])
def test_a_seek_is_not_listed_taken_or_matched(ann, rude, is_the_blockers):
    host, other = (ann, rude) if is_the_blockers else (rude, ann)
    host.post("/lobby/")
    token = other.get("/lobby/").select_one("button[name=seek]")["value"]
    block(ann, rude.player)
    assert not other.get("/lobby/").select("button[name=seek]")
    refusal = other.post("/lobby/", seek=token).words(".notice.bad")
    assert refusal == (
        "That seek has just been taken, or withdrawn." if is_the_blockers else YOU_HAVE_BLOCKED
    )
    other.post("/friends/anyone/", pace="relaxed")
    assert (Game.objects.count(), Invitation.objects.count()) == (0, 2)


def test_a_link_does_not_seat_a_blocked_player(ann, rude):
    block(ann, rude.player)
    assert "kept for another player" in rude.post(ann.invite()).words("main")
    assert not Game.objects.exists()


def test_guests_block_from_the_table_and_hear_no_more_of_each_other():
    ann, bob = meet()
    bob.across(say="hello")
    assert "Hello!" in ann.catch_up().words("#heard")
    (address,) = links_to_report(ann.reload())
    assert ann.post(address, do="block").words("h1") == "Bob (guest)"
    assert "You: Hello!" in bob.across(say="hello").words()
    assert "Hello!" not in ann.catch_up().words("#heard")
    ann.play("take")
    ann.send(do="resign")
    assert bob.rematch().words("h1") == "Rematch offered"
    assert "offers a" not in ann.reload().words("#rematch")
    assert offers_shown(ann) == []
    assert "Your last opponent" not in ann.get("/").words("main")
    assert YOU_HAVE_BLOCKED in ann.rematch().words("main")


def test_a_blocked_player_is_no_recent_opponent(ann, rude):
    meet(ann, rude)
    assert recent_opponents(ann.player) == [rude.player]
    block(ann, rude.player)
    assert (recent_opponents(ann.player), recent_opponents(rude.player)) == ([], [ann.player])


def test_blocks_follow_both_guests_into_their_accounts():
    ann, bob = meet()
    block(ann, ann.game.seats[1])
    assert "Bob (guest)" in ann.get("/accounts/blocked/").words("main")
    ann.sign_up("Anna")
    bob.sign_up("Bobby")
    assert [(str(one.player), str(one)) for one in Block.objects.all()] == [("Anna", "Bobby")]


def test_signing_in_makes_no_second_block_and_none_of_oneself(ann, rude):
    guest, _ = meet()
    for blocker in (guest, ann):
        block(blocker, rude.player)
    block(guest, ann.player)
    block(ann, guest.game.seats[0])
    guest.sign_in("Ann")
    assert [(one.player, one.blocked) for one in Block.objects.all()] == [(ann.player, rude.player)]


def test_only_the_blocker_exports_it_and_it_goes_with_either(ann, rude):
    block(ann, rude.player)
    assert [one["name"] for one in json.loads(ann.download("json"))["blocks"]] == ["Rude"]
    assert "Ann" not in rude.download("json")
    delete_account(rude.player.user)
    assert not Block.objects.exists()


def test_blocks_have_limits(ann, rude, monkeypatch):
    monkeypatch.setattr(limits, "BLOCKS", limits.Limit("blocks", 1))
    statuses = [block(ann, rude.player).response.status_code for _ in range(2)]
    assert statuses == [200, 429]
    monkeypatch.setattr("games.moderation.blocks.MAX_BLOCKS", 0)
    assert "To block another, unblock one" in block(rude, ann.player).words("main")
