import pytest

from games.models import User
from games.models.players import name_key

pytestmark = pytest.mark.postgres


@pytest.mark.parametrize(
    "name", ["L0retta", "\u13deoretta", "L\u0585retta", "Ioretta", "A f0rmer player", "Y\u041eU"]
)
def test_a_name_that_passes_for_a_reserved_one_is_refused(you, name):
    assert "reserved" in you.sign_up(name).words(".notice")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ann", "\u0410nn"),
        ("Ann", "Ann\U000e0100"),
        ("Ann", "Ann\u180b"),
        ("Ann", "A\u200cnn"),
        ("Bill", "BiII"),
        ("Tom", "T0rn"),
        ("\u845b\u57ce", "\u845b\U000e0100\u57ce"),
        ("\u0639\u0644\u06cc", "\u0639\u0644\u064a"),
    ],
)
def test_a_name_that_passes_for_another_players_is_refused(you, stranger, first, second):
    you.sign_up(first)
    assert stranger.sign_up(second).words(".notice")
    assert (you.is_signed_in, User.objects.count()) == (True, 1)


def test_real_names_in_any_script_are_welcome(you):
    persian = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    sinhala = "\u0dc1\u0dca\u200d\u0dbb\u0dd3"
    names = [persian, sinhala, "\u845b\U000e0100\u57ce", "Pär", "Ann", "Änn", "Мария", "प्रिया"]
    for name in [*names, "Σοφία", "שרה", "김민준", "Nguyễn Thị", "Ali", "All"]:
        you.client.logout()
        you.sign_up(name)
        assert you.is_signed_in, name


def test_a_name_from_before_the_rule_still_signs_in_and_can_be_edited(you):
    you.sign_up("Ann")
    User.objects.update(username="L0retta", name_key=name_key("L0retta"), likeness=None)
    you.client.logout()
    you.sign_in("l0retta")
    user = User.objects.get()
    user.full_clean()
    user.save()
    assert (you.is_signed_in, User.objects.get().likeness) == (True, None)
