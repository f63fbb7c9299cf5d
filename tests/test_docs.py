"""The manual's examples run, and what it points at is there."""

import doctest
import re
from pathlib import Path

import pytest

from engine.record import parse_record

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
SOURCE = "benchmarks|engine|games|ginsite|scripts|seeds|static|templates|tests"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def resolves(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


def test_the_python_examples_run_without_the_tests():
    page = DOCS / "python.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, text_of(page).count(">>> "))
    assert not re.search(r"(from|import) tests", text_of(page))


def test_the_example_record_reads():
    example = text_of(DOCS / "interfaces.md").split("```")[1]
    assert parse_record(example).result.outcome == "big-gin"


@each_page
def test_links_resolve(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text_of(page))
    assert [link for link in links if not resolves(link, page)] == []


@each_page
def test_the_files_that_a_page_names_exist(page):
    paths = re.findall(rf"`((?:{SOURCE})/[a-z0-9_./-]*)`", text_of(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_pages_that_the_code_names_exist():
    folders = [ROOT / name for name in SOURCE.split("|")]
    files = [
        path for each in folders for path in each.rglob("*") if path.suffix in (".py", ".toml")
    ]
    named = {name for path in files for name in re.findall(r"docs/(\w+\.md)", text_of(path))}
    assert named <= {page.name for page in PAGES}


def test_the_readme_leads_to_every_page():
    readme = text_of(ROOT / "README.md")
    assert [page for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in readme] == []
