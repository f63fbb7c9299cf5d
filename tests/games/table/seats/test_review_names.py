"""No page of Review, or of the puzzles made from it, calls a person "she" or Loretta."""

import re

from engine.coach.review import Fault
from engine.deal import Deal
from tests.games.study.review.blunder import DEAL

HER = re.compile(r"(?i)\b(?:Loretta|she|hers?)\b")


def said(page):
    """What is shown, and what is only spoken. The settings are the same on every page."""
    for dialog in page.select("#settings"):
        dialog.decompose()
    labels = [element["aria-label"] for element in page.select("main [aria-label]")]
    return " ".join([page.words("main"), *labels])


def test_every_page_names_the_person(seat_two):
    ann, bob = seat_two(Deal.swapped(DEAL))
    for person, move in [(bob, "take"), (bob, "discard 5H"), (ann, "take"), (ann, "knock 2D")]:
        person.reload()
        person.play(move)
    game = f"/history/{bob.game.pk}/"
    pages = [bob.get(f"{game}{page}") for page in ("review/", "1/review/?step=1", "1/review/1/")]
    pages.append(asked := bob.get("/puzzles/mistakes/"))
    pages.append(bob.post(asked.select_one("#play")["action"], move="discard KD", tries="0"))
    pages += [bob.get(f"/stats/mistakes/{fault}/", level="people") for fault in Fault]
    assert {page.response.status_code for page in pages} == {200}
    assert HER.findall(" ".join(map(said, pages))) == []
    tried = said(bob.get(f"{game}1/review/1/", choice="discard 5H"))
    assert "If you play on, Loretta takes Ann’s cards." in tried
    assert HER.findall(tried) == ["Loretta"]
