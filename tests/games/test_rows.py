from datetime import date

from games.contests.daily.days import ensure_day
from games.models import Day, Player
from games.models.rows import find, insert


def columns(instance):
    return {field.attname: getattr(instance, field.attname) for field in instance._meta.fields}


def test_a_row_is_found_as_the_orm_finds_it_with_its_parents_columns(db):
    day = ensure_day(date(2030, 5, 5))
    assert columns(find(Day, date=day.date)) == columns(Day.objects.get())
    assert find(Day, date=date(2030, 5, 6)) is None


def test_inserted_rows_get_their_own_keys_and_can_be_saved_again(db):
    players = [Player(settings={"pack": name}) for name in ("first", "second")]
    insert(*players)
    players[1].listed = False
    players[1].save()
    assert [columns(each) for each in Player.objects.order_by("pk")] == list(map(columns, players))
