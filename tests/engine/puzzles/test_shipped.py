import json
from collections import Counter

from engine.cli import main
from engine.moves import Move
from engine.puzzles import Theme, shipped
from engine.puzzles.tempted import TEMPTED
from engine.puzzles.themes import theme_of
from engine.puzzles.variety import sort_of
from engine.record import parse_record
from engine.seats import Seat

PUZZLES = list(shipped().values())


def test_every_printed_puzzle_is_a_legal_position_with_legal_answers(capsys):
    assert main(["puzzles", "--json"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(lines) == len(PUZZLES)
    for line in lines:
        assert list(line) == ["record", "answers", "lure", "theme"]
        hand = parse_record(line["record"])
        assert (hand.result, hand.table.turn) == (None, Seat.FIRST)
        assert line["answers"]
        assert line["lure"] not in line["answers"]
        for move in [*line["answers"], line["lure"]]:
            hand.play(Move.parse(move))


def test_every_lure_tempts_somebody_and_every_move_has_a_worth():
    for puzzle in PUZZLES:
        view = puzzle.view
        assert puzzle.lure in [choose(view) for choose in TEMPTED.values()]
        assert puzzle.theme is theme_of(view, puzzle.answers[0], puzzle.lure)
        assert set(puzzle.worths) == set(view.legal_moves())


def test_every_lure_was_confirmed_with_room_to_spare():
    for puzzle in PUZZLES:
        assert round(puzzle.confirmed.loss - 2 * puzzle.confirmed.error, 1) >= 3
        assert puzzle.worths[puzzle.answers[0]] == max(puzzle.worths.values())


def test_there_are_a_thousand_and_no_theme_or_answer_dominates():
    sorts = Counter(sort_of(one.view, one.answers[0], one.lure) for one in PUZZLES)
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(PUZZLES) >= 1000
    assert min(themes[theme] for theme in Theme) >= 100
    taken = sorts[Theme.TAKE, "take"] + sorts[Theme.TAKE, "take a meld"]
    assert 1 / 3 < taken / themes[Theme.TAKE] < 2 / 3
    assert 1 / 3 < sorts[Theme.KNOCK, "knock"] / themes[Theme.KNOCK] < 2 / 3


def test_numbers_run_in_order_and_no_deal_is_used_twice():
    assert list(shipped()) == list(range(1, len(PUZZLES) + 1))
    assert len({puzzle.source for puzzle in PUZZLES}) == len(PUZZLES)


def test_the_plain_command_counts_each_theme(capsys):
    assert main(["puzzles"]) == 0
    *themes, total = capsys.readouterr().out.splitlines()
    assert [line.split(maxsplit=1)[1] for line in themes] == [theme.label for theme in Theme]
    assert total.split()[0] == f"{len(PUZZLES):,}"
