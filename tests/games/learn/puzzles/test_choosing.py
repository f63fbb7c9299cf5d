from datetime import UTC, datetime, timedelta
from statistics import fmean

from engine.puzzles import Theme, shipped
from games.contests.daily import dates
from games.learn.puzzles.choosing import next_puzzle, puzzle_of
from games.learn.puzzles.levels import FIRST_LEVEL, estimate
from games.learn.puzzles.record import Record, Tried
from games.models import Difficulty, FirstTry, Player
from tests.games.learn.puzzles.solving import asked_by, first, miss, solve
from tests.visitor import cards_named


def record_of(results):
    return Record({-n: Tried(-n, "", is_right, FIRST_LEVEL) for n, is_right in enumerate(results)})


def offered_to(record, theme=None):
    return [next_puzzle(record, theme, seed) for seed in range(40)]


def mark_as_tried(puzzles):
    player = Player.objects.get()
    rows = [
        FirstTry(
            player=player, puzzle=one.number, move=str(one.lure), is_right=False, difficulty=1200
        )
        for one in puzzles
    ]
    FirstTry.objects.bulk_create(rows, ignore_conflicts=True)


def test_a_chosen_theme_is_kept_from_one_puzzle_to_the_next(you):
    page, seen = you.get("/puzzles/", theme="knock"), []
    for _ in range(3):
        seen.append(puzzle := asked_by(page))
        page = you.post(page.select_one("#play")["action"], move=str(puzzle.lure))
        page = you.get(page.select_one("[data-action=continue]")["href"])
    assert {puzzle.theme for puzzle in seen} == {Theme.KNOCK}
    assert len({puzzle.number for puzzle in seen}) == 3


def test_reloading_skips_nothing(you):
    solve(you, first("take"))
    assert asked_by(you.get("/puzzles/")) is asked_by(you.get("/puzzles/"))


def test_puzzles_follow_the_players_level(db):
    weak, strong = record_of([False] * 20), record_of([True] * 40)
    assert weak.level < FIRST_LEVEL < strong.level
    easier, harder = (fmean(map(estimate, offered_to(record))) for record in (weak, strong))
    assert easier + 100 < harder


def test_a_beginner_cannot_guess_the_answer_from_the_theme(db):
    offered = offered_to(record_of([False] * 20), Theme.KNOCK)
    assert {puzzle.answers[0].kind for puzzle in offered} == {"knock", "discard"}


def test_difficulty_learns_from_answers_and_steers_the_choice(you, stranger):
    take, throw = first("take"), first("throw")
    solve(you, take), miss(stranger, throw)
    shifts = dict(Difficulty.objects.values_list("puzzle", "shift"))
    assert shifts[take.number] < 0 < shifts[throw.number]
    offered = next_puzzle(Record({}), None, 0)
    Difficulty.objects.update_or_create(puzzle=offered.number, defaults={"shift": 900})
    assert next_puzzle(Record({}), None, 0) is not offered


def test_the_record_keeps_streaks_and_themes_for_a_guest(you):
    solve(you, first("take")), solve(you, first("throw")), miss(you, first("safety"))
    solve(you, first("knock"))
    page = you.get("/puzzles/record/")
    assert "Streak 1 best 2 Right 3 of 4" in page.words(".tiles")
    assert "Safe discards 0 right of 1" in page.words("#themes")
    assert page.words("#misses a") == f"Puzzle {first('safety').number}"


def test_finishing_a_theme_and_then_everything(you):
    solve(you, first("take"))
    mark_as_tried(puzzle for puzzle in shipped().values() if puzzle.theme is Theme.KNOCK)
    assert "every puzzle in Knock or wait" in you.get("/puzzles/", theme="knock").words(".notice")
    today = puzzle_of(dates.today())
    mark_as_tried(puzzle for puzzle in shipped().values() if puzzle is not today)
    FirstTry.objects.filter(puzzle=today.number).delete()
    assert asked_by(you.get("/puzzles/")) is today
    miss(you, today)
    assert "every puzzle there is" in you.get("/puzzles/").words(".notice")


def test_the_coming_days_puzzles_are_kept_fresh(db):
    today = puzzle_of(dates.today())
    spare = puzzle_of(dates.today() - timedelta(days=1))
    others = shipped().keys() - {today.number, spare.number}
    record = Record({number: Tried(number, "", True, FIRST_LEVEL) for number in others})
    assert {puzzle.number for puzzle in offered_to(record)} == {spare.number}


def test_the_days_puzzle_turns_at_the_sites_midnight(you, settings, time_machine):
    settings.TIME_ZONE = "America/New_York"
    time_machine.move_to(datetime(2027, 3, 2, 4, 30, tzinfo=UTC))
    assert you.client.get("/puzzles/day/").url == "/puzzles/day/2027-03-01/"
    assert you.client.get("/puzzles/day/2027-03-02/").status_code == 404


def test_a_dated_link_keeps_working_and_spoils_nothing(you, stranger, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC))
    # Links are out in the world, so no release may change which puzzle a day has.
    puzzle = shipped()[741]
    page = you.post("/puzzles/day/2027-03-01/", move=str(puzzle.answers[0]))
    assert not cards_named(str(page.select_one("head")))
    time_machine.shift(timedelta(days=400))
    theirs = stranger.get(page.select_one("#link")["value"])
    assert cards_named(str(theirs.select_one(".hand"))) == puzzle.view.cards
    assert not theirs.select(".outcome")
