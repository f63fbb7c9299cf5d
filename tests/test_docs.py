import doctest
from pathlib import Path

from engine.record import parse_record

DOCS = Path(__file__).parents[1] / "docs"


def test_the_engine_example_runs():
    failed, attempted = doctest.testfile(str(DOCS / "architecture.md"), module_relative=False)
    assert (failed, attempted) == (0, 4)


def test_the_example_record_reads():
    example = (DOCS / "interfaces.md").read_text().split("```")[1]
    assert parse_record(example).result.outcome == "big-gin"


def test_the_playout_example_runs():
    failed, attempted = doctest.testfile(str(DOCS / "review.md"), module_relative=False)
    assert (failed, attempted) == (0, 6)
