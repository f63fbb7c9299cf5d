"""Every route on the narrowest phone, and at twice the text size."""

import pytest
from django.test import Client

from games.models import Club, Event, User
from games.models.players import NAME_LENGTH
from tests.browser.checks import violations
from tests.games.contests.clubs.club import Member
from tests.games.every_route import populate
from tests.visitor import SESSION_COOKIE

SCREENS = [(320, 568, 16), (1280, 800, 32), (320, 568, 32)]
"""Width, height, and the browser's text size. The usual one is 16."""
CUT_OFF = """() => {
  const faults = new Set(), range = new Range(), site = document.getElementById("site");
  if (document.documentElement.scrollWidth > innerWidth) faults.add("it scrolls sideways");
  const FRAMES = ".paper, .cloth, .dialog, .button, .bar > .tool, .doors a";
  const isOutside = (box, { left, right, top, bottom }, isClipped) =>
    box.left < left - 1 || box.right > right + 1
    || (isClipped && (box.top < top - box.height / 3 || box.bottom > bottom + box.height / 3));
  const fits = (box, element) => {
    for (let around = element; around !== site; around = around.parentElement) {
      const { overflowX, textOverflow, clipPath } = getComputedStyle(around);
      // These hide it on purpose: for screen readers alone, or as the end of a long name.
      if (clipPath !== "none" || textOverflow === "ellipsis") return true;
      const isClipped = ["hidden", "clip"].includes(overflowX);
      const isFrame = isClipped || around.matches(FRAMES);
      if (isFrame && isOutside(box, around.getBoundingClientRect(), isClipped)) return false;
      if (overflowX === "auto") return around.scrollWidth <= around.clientWidth + 1;
      if (around.matches(".doors")) break;
    }
    return !isOutside(box, { left: 0, right: innerWidth });
  };
  for (const texts = document.createTreeWalker(site, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || element.closest("[aria-hidden=true], .card, .brand, textarea")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(texts.currentNode);
    const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
    if (!boxes.every((box) => fits(box, element))) faults.add(data.trim().slice(0, 30));
    // A long name may break anywhere, but no short word should.
    for (const word of boxes.length > 1 ? data.matchAll(/(?<=^|\\s)\\w{2,8}(?![\\w-])/g) : []) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const parts = [...range.getClientRects()].filter((box) => box.width > 0);
      if (parts.length > 1 && !element.closest("pre, code")) faults.add(`${word} is broken`);
    }
  }
  return [...faults];
}"""


def cut_off(page):
    """What does not fit, on each screen. The page is left on the hardest."""
    found, browser = [], page.context.new_cdp_session(page)
    for width, height, text in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text, "fixed": text}})
        assert page.evaluate(f"matchMedia('(width = {width / text}em)').matches")
        if faults := page.evaluate(CUT_OFF):
            found.append(f"{page.url} at {width} px, text {text}: {faults}")
    return found


def with_long_names(client, urls):
    """Gives everyone the longest and widest name allowed."""
    for user in User.objects.all():
        name, user.username = user.username, user.username.ljust(NAME_LENGTH, "W")
        user.save()
        urls = [url.replace(f"/{name}/", f"/{user.username}/") for url in urls]
    for model in (Club, Event):
        model.objects.update(name="W" * model._meta.get_field("name").max_length)
    return client, urls


VISITORS = {
    "long names": with_long_names,
    "an empty account": lambda client, urls: (Member("Newcomer").client, urls),
    "nobody": lambda client, urls: (Client(), urls),
}


def pages_among(client, urls):
    """The addresses that give this visitor a page, less those that lead to the same one."""
    pages = {}
    for url in urls:
        response = client.get(url, follow=True)
        if not response.streaming and b'id="site"' in response.content:
            is_found = response.status_code == 200
            pages.setdefault(
                response.request["PATH_INFO"] if is_found else response.status_code, url
            )
    return list(pages.values())


@pytest.mark.parametrize("visitor", VISITORS)
def test_every_route_fits_and_passes_axe(player, live_server, time_machine, monkeypatch, visitor):
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)
    clients, routes = populate(time_machine.move_to)
    client, urls = VISITORS[visitor](clients[-1], [url for _, url in routes])
    page, found, urls = player.page, [], pages_among(client, urls)
    if session := client.cookies.get(SESSION_COOKIE):
        cookie = {"name": SESSION_COOKIE, "value": session.value, "url": live_server.url}
        page.context.add_cookies([cookie])
    for url in urls:
        page.goto(url)
        found += cut_off(page) + violations(page)
    # The browser logs an error page's status.
    player.errors[:] = [error for error in player.errors if "status of 4" not in error]
    assert len(urls) > 25
    assert not found, "\n".join(map(str, found))


def test_the_table_and_every_dialog_fit(player):
    page, found = player.page, []
    player.start()
    for url in (page.url, "/"):
        page.goto(url)
        found += cut_off(page)
        for dialog in page.locator(".dialog").all():
            dialog.evaluate("dialog => dialog.showPopover()")
            found += cut_off(page)
            dialog.evaluate("dialog => dialog.hidePopover()")
    assert not found, "\n".join(map(str, found))
