import csv

import pytest

from games.support.downloads import csv_lines


def read(row, delimiter):
    _, line = csv_lines(["column"], [row])
    return [cell for cells in csv.reader(line.splitlines(), delimiter=delimiter) for cell in cells]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "text", ["=1+1", "a;=1+1;", 'a;"=1+1";', "a; +1", "a,=1", "a\t@x", "a\n-1", ";;=1", " =1"]
)
def test_no_cell_is_a_formula_whatever_the_separator(text, delimiter):
    for row in ([text, "b"], ["b", text, "c"]):
        cells = [cell.lstrip(' "') for cell in read(row, delimiter)]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_everything_else_reads_back_as_it_was():
    row = ["Gin; Tonic", 'A "b", c', "1+1=2", -5, None, True]
    assert read(row, ",") == ["Gin; Tonic", 'A "b", c', "1+1=2", "-5", "", "True"]


def test_a_semicolon_is_quoted():
    assert list(csv_lines(["club"], [["a;=1+1;"]]))[1] == '"a;\'=1+1;"\r\n'
