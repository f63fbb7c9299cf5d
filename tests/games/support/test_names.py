"""The check on names that others see. The words of abuse come from the list, to keep them out."""

from random import Random

import pytest
from django.core.exceptions import ValidationError

from benchmarks.names import DISGUISES, disguised, real_names, refused
from games.contests.clubs.forms import ClosingForm
from games.models import Club, Event, Invitation, User
from games.support import names
from tests.games.contests.clubs.club import Member, open_event
from tests.games.friends.pair import Friend
from tests.visitor import PASSWORD

ABUSE = names.ALWAYS.split()[0]
REAL = """Dick Van Dyke, Scunthorpe Sue, Hancock, Cockburn, Yamashita, Fukuda, Dikshit, Cassandra,
    Ana L., Ana1, Ann455, Nazir, Siriporn, Sexton, Hooker, Cummings, Montenegro, Therapist, Twinkle,
    Stafford, Padmini, Badminton Bob, Modesto, J.R. Smith, anna.de.vries, St.John, Spicer, Zoë"""


def reason(name, **options):
    with pytest.raises(ValidationError) as raised:
        names.screen_name(name, **options)
    return raised.value.message


def test_real_names_that_hold_a_bad_word_pass():
    assert refused(" ".join(REAL.split()).split(", ")) == []


def test_hardly_any_real_name_is_refused():
    assert len(refused(Random(1).sample(real_names(), 1000))) <= 2


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguise_does_not_hide_a_listed_word(disguise):
    words = names.abusive_words()
    if disguise == "runtogether":
        words = [word for word in words if len(word) >= names.MIN_LETTERS_WITHIN]
    tried = disguised(words, disguise)
    assert len(tried) > 250
    assert len(refused(tried)) >= 0.99 * len(tried)


@pytest.mark.parametrize(
    "name",
    ["bigassking", "dickhead", "Big Dick", "A55 4", ABUSE.replace("u", "ü"),
     f"{ABUSE[:2]} {ABUSE[2:]}",
     ABUSE.replace("c", "\N{CYRILLIC SMALL LETTER ES}"), "\N{ZERO WIDTH SPACE}".join(ABUSE)],
)  # fmt: skip
def test_short_words_and_look_alikes_are_seen(name):
    assert reason(name) == names.ABUSIVE


@pytest.mark.parametrize(
    "name", ["admin", "Moderator", "4dm1n_2", "siteadmin", "Ann the Admin", "Gin Rummy Staff"]
)
def test_nothing_passes_for_staff(name):
    assert reason(name) == reason(name, is_person=True) == names.LIKE_STAFF


@pytest.mark.parametrize("name", ["Hospital Staff Club", "Mod Ann", "Gin Rummy"])
def test_some_words_pass_for_staff_only_in_a_persons_name(name):
    names.screen_name(name)
    assert reason(name, is_person=True) == names.LIKE_STAFF


@pytest.mark.parametrize(
    "name", ["example.com", "www example", "See EXAMPLE.NET now", "example dot org", "ex.am/ple"]
)
def test_no_name_holds_a_web_address(name):
    assert reason(name) == names.WEB_ADDRESS


@pytest.mark.parametrize("name", ["Moderator", "example.com", f"x{ABUSE}x"])
def test_every_form_that_takes_a_name_checks_it(db, name):
    ann = Member("Ann")
    ann.found("Knockers")
    pages = [Friend().sign_up(name), Friend().post("/friends/", name=name)]
    pages += [ann.post("/clubs/", name=name), ann.set_event(name=name)]
    assert all(reason(name) in page.words("main") for page in pages)
    assert [model.objects.count() for model in (User, Club, Event, Invitation)] == [1, 1, 0, 0]


def test_a_name_from_before_the_check_stays(db):
    User.objects.create_user("Moderator", password=PASSWORD).full_clean()
    old = Friend()
    old.sign_in("Moderator")
    assert old.is_signed_in
    event = open_event(Member("Ann").found("Knockers"))
    event.name = "example.com"
    assert not ClosingForm({"name": event.name}, event=event).has_error("name")
