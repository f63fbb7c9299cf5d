from engine.cli import main
from engine.puzzles import collection, shipped
from engine.puzzles.proof import choose, confirm


def test_the_command_makes_the_shipped_puzzles_and_resumes_to_the_same(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    for count in ("1", "3", "2"):
        assert main(["mine", str(file), "--count", count]) == 0
    assert collection.read(file) == [shipped()[number] for number in (1, 2, 3)]


def test_a_move_as_good_as_the_best_is_no_lure():
    puzzle = next(one for one in shipped().values() if len(one.answers) > 1)
    best, as_good = puzzle.answers[:2]
    assert choose(puzzle.view, [best, as_good], as_good, "test") is None
    assert confirm(puzzle.view, best, as_good, "test") is None


def test_a_file_of_something_else_is_left_alone(tmp_path, capsys):
    file = tmp_path / "notes.txt"
    file.write_text("Buy milk\n")
    assert main(["mine", str(file)]) == 2
    assert "is not a file of puzzles" in capsys.readouterr().err
    assert file.read_text() == "Buy milk\n"
