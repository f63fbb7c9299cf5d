"""What any page must pass: axe's rules, and a layout that fits every screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe

ON_PHONE_AND_DESKTOP = pytest.mark.parametrize(
    "size", [(360, 740), (1440, 900)], ids=["phone", "desktop"]
)
SIZES = [(320, 568), (360, 560), (375, 553), (360, 740), (390, 844), (768, 1024), (1440, 900)]
SIZES += [(568, 320), (667, 375), (844, 390), (1024, 768)]
# Each piece of text, card and button must be in the window, and clear of every other.
FAULTS = """(region) => {
  const faults = [], root = document.querySelector(region);
  const shows = (element) => element.checkVisibility({ visibilityProperty: true });
  const pieces = [...root.querySelectorAll(".button, .slot, .stock, .pile, .groups, .her-cards")]
    .filter(shows)
    .map((element) => {
      const cards = element.matches(".groups, .her-cards") && element.querySelectorAll(".card");
      const box = (cards ? cards[0] : element).getBoundingClientRect();
      if (cards) box.width = cards[cards.length - 1].getBoundingClientRect().right - box.left;
      const isTarget = element.matches(".button, .slot");
      return { element, name: element.ariaLabel ?? element.className, box, isTarget };
    });
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !shows(element) || element.closest(".card, .slot, .unseen")) continue;
    range.selectNode(texts.currentNode);
    // A long name ends in an ellipsis, on purpose.
    const end = element.closest("#presence > bdi")?.parentElement.getBoundingClientRect().right;
    for (const box of range.getClientRects()) {
      if (end < box.right) box.width = end - box.left;
      pieces.push({ element, name: data.trim(), box });
    }
  }
  const overlap = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  for (const [index, { element, name, box, isTarget }] of pieces.entries()) {
    const frame = element.closest(".paper, .cloth").getBoundingClientRect();
    const right = Math.min(frame.right, innerWidth), bottom = Math.min(frame.bottom, innerHeight);
    if (box.left < 0 || box.top < 0 || box.right > right + 1 || box.bottom > bottom + 1) {
      faults.push(`${name} is cut off`);
    }
    if (isTarget && Math.min(box.width, box.height) < 43.5) {
      faults.push(`${name} is too small`);
    }
    for (const other of pieces.slice(index + 1)) {
      const isPart = element.contains(other.element) || other.element.contains(element);
      const across = overlap(box, other.box, "left", "right");
      if (!isPart && across > 2 && overlap(box, other.box, "top", "bottom") > 5) {
        faults.push(`${name} meets ${other.name}`);
      }
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}"""


def faults(player, region="#table", scroll=False):
    found = []
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        if scroll:
            player.page.locator(region).evaluate("region => region.scrollIntoView()")
        found += [f"{width}x{height}: {fault}" for fault in player.page.evaluate(FAULTS, region)]
    return found


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(page.url, rule["id"], node["html"][:200]) for rule in found for node in rule["nodes"]]


def violations_at(page, urls):
    found = []
    for url in urls:
        page.goto(url)
        found += violations(page)
    return found
