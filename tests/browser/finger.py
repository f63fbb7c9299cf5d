"""A finger on a touch screen. Its touches carry their own times, so a busy machine changes none."""

import time

from playwright.sync_api import expect

# Longer than any double tap, and than it takes to notice a new button.
PAUSE_MS = 500
HOLD_EFFECTS = """{
  const play = Animation.prototype.play;
  Animation.prototype.play = function () {
    play.call(this);
    if (this.effect.target?.matches(".effect")) this.pause();
  };
}"""


class Finger:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def point(self, selector):
        """On the left of a card, which is the part that its neighbour never overlaps."""
        box = self.page.locator(selector).last.bounding_box()
        return box["x"] + min(box["width"] / 2, 22), box["y"] + box["height"] / 2

    def tap(self, target, *, pause=True):
        """Returns when it came down."""
        point = self.point(target) if isinstance(target, str) else target
        if pause:
            self.page.wait_for_timeout(PAUSE_MS)
        return self.tap_at(point, time.time())

    def double_tap(self, target, gap=0.2):
        """The worst case: the first tap's answer is on screen when the second comes down."""
        point = self.point(target) if isinstance(target, str) else target
        self.tap_at(point, self.tap(point) + gap)

    def press(self, target, seconds):
        """Stays down for that long without moving."""
        point = self.point(target)
        self.page.wait_for_timeout(PAUSE_MS + seconds * 1000)
        self.tap_at(point, time.time() - seconds, seconds)

    def hold(self, start, end):
        """Presses at `start`, and moves to `end` without letting go."""
        self._touch("touchStart", start)
        for step in range(1, 9):
            self._touch(
                "touchMove", [a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)]
            )
        self.rest()

    def let_go(self):
        self._touch("touchEnd")
        self.rest()

    def drag(self, source, target):
        self.hold(self.point(source), self.point(target))
        self.let_go()

    def rest(self):
        """Lets the page take the touch."""
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)))"
        )

    def tap_at(self, point, when, seconds=0.001):
        self._touch("touchStart", point, timestamp=when)
        self._touch("touchEnd", timestamp=when + seconds)
        self.rest()
        expect(self.page.locator(".htmx-request")).to_have_count(0)
        return when

    def _touch(self, kind, point=None, **options):
        points = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": kind, "touchPoints": points, **options}
        self.devtools.send("Input.dispatchTouchEvent", event)
