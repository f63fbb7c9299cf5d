"""Redraws the pictures that links unfurl with: `.venv/bin/python -m scripts.previews`."""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import find_chromium
from tests.services.servers import scratch_folder

STATIC = Path(__file__).parents[1] / "static"
# Each picture's heading, second line and cards. None is from a real deal.
PICTURES = {
    "daily": ("Today’s<br>deal", "Five hands. Beat par.", "back back back back back"),
    "table": ("A seat is<br>waiting", "Play a friend", "KS QH"),
    "deal": ("A deal<br>for you", "Same cards. Your turn.", "back QD back"),
    "club": ("Join the<br>club", "Play the same hands", "JC QC KC"),
    "puzzle": ("Find the<br>move", "A puzzle, in one tap", "7H back 9H"),
}
STYLE = """
  body { display: grid; height: 630px; padding: 128px 48px 56px; }
  body { background: url(img/bunting.svg) top / 480px repeat-x; }
  .cloth { display: flex; align-items: center; padding: 0 52px; font-family: var(--serif); }
  h1 { margin: 10px 0 18px; font-size: 100px; line-height: 1.02; }
  p { margin: 0; color: var(--gold-light); font-size: 38px; }
  .cards { --card: 184px; display: grid; flex: 1; justify-content: center; }
  .card { grid-area: 1 / 1; transform-origin: 50% 240%; }
"""


def fan(cards: list[str]) -> str:
    spacing = min(28 / (len(cards) - 1), 19)
    return "".join(
        f'<span class="card suit-{card[1]}"'
        f' style="rotate: {spacing * (place - (len(cards) - 1) / 2)}deg">'
        f'<svg viewBox="0 0 100 140"><use href="#{card}"/></svg></span>'
        for place, card in enumerate(cards)
    )


def poster(heading: str, line: str, cards: str) -> str:
    sheets = (f'<link rel="stylesheet" href="css/{n}.css">' for n in ("tokens", "base", "cards"))
    # A page opened from a file may not use a sprite in another file.
    sprite = (STATIC / "img" / "deck.svg").read_text(encoding="utf-8")
    return f"""<!DOCTYPE html><meta charset="utf-8"><base href="{STATIC.as_uri()}/">
        {"".join(sheets)}<style>{STYLE}</style><div class="unseen">{sprite}</div>
        <div class="cloth"><div><p>Gin Rummy</p><h1>{heading}</h1><p>{line}</p></div>
        <div class="cards">{fan(cards.split())}</div></div>"""


def main(page: Page, folder: Path) -> None:
    for name, parts in PICTURES.items():
        source = folder / f"{name}.html"
        source.write_text(poster(*parts), encoding="utf-8")
        page.goto(source.as_uri())
        page.screenshot(path=STATIC / "img" / "previews" / f"{name}.jpg", quality=82)


if __name__ == "__main__":
    with scratch_folder() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        main(browser.new_page(viewport={"width": 1200, "height": 630}), folder)
