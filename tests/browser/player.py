"""A player in a real browser."""

from playwright.sync_api import expect

from engine.cards import format_cards
from games.models import Game


class Player:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._note(line.text))

    def _note(self, error):
        """A page gives up asking for news on purpose, which htmx logs as two errors."""
        if error.startswith("htmx:sendAbort") and self.errors[-1].startswith("htmx:afterRequest"):
            self.errors.pop()
        else:
            self.errors.append(error)

    @property
    def phase(self):
        return self.page.get_attribute("#table", "data-phase")

    @property
    def game(self):
        return Game.objects.get(pk=self.page.get_attribute("#play", "action").split("/")[2])

    @property
    def hand(self):
        game = self.game
        return game.hands.get(number=game.hand_number)

    @property
    def moves(self):
        return [move.text for move in self.hand.moves.order_by("number")]

    def start(self, deal=None, level="standard", **columns):
        """Starts a game. A `deal` given in place of the shuffle must have Loretta as dealer."""
        self.page.goto("/")
        for folded in self.page.locator("#new-game summary").all():
            folded.click()
        self.page.check(f"[name=level][value={level}]")
        self.page.click("#new-game button")
        game = self.game
        Game.objects.filter(pk=game.pk).update(**columns)
        if deal:
            game.hands.get().moves.all().delete()
            game.hands.update(deck=format_cards(deal.deck), dealer=deal.dealer)
        self.page.reload()

    def changing_table(self, act):
        """Does something, and waits for the table that comes back."""
        token = self.page.locator("#play [name=csrfmiddlewaretoken]")
        before = token.get_attribute("value")
        act()
        expect(token).not_to_have_attribute("value", before)

    def tap(self, selector):
        self.forget_last_tap()
        self.changing_table(self.page.locator(selector).last.click)

    def forget_last_tap(self):
        """A test is quicker than any finger. A key press between two taps shows both are meant."""
        self.page.keyboard.press("Shift")

    def press(self, key):
        self.changing_table(lambda: self.page.keyboard.press(key))

    def play(self, moves):
        for move in moves.split(", "):
            if move.startswith("knock"):
                self.tap("[value=knock]")
            self.tap(f'[name=move][value="{move}"]')

    def step(self):
        """A beginner's move: draw blind, throw the highest loose card, knock when allowed."""
        wishes = ["[value^='knock ']", "[value=knock]", "[value^=discard]", "[value=stock]"]
        wishes += ["[value=pass]", "#table [data-action=continue]"]
        self.tap(next(wish for wish in wishes if self.page.locator(wish).count()))

    def play_until(self, phase):
        while self.phase != phase:
            self.step()

    def choose(self, name, value):
        """Changes a table setting through its dialog, and waits until it is saved."""
        self.menu("Table settings")
        field = self.page.locator(f"#settings [name={name}]:not([type=hidden])")
        kind = field.first.get_attribute("type")
        self.forget_last_tap()
        with self.page.expect_response("**/settings/"):
            if kind == "radio":
                self.page.check(f"#settings [name={name}][value={value}]")
            elif kind == "checkbox":
                field.set_checked(value == "on")
            elif kind == "range":
                field.fill(value)
            else:
                field.select_option(value)
        self.page.mouse.click(1, 100)
        self.forget_last_tap()

    def style(self, selector, name):
        element = self.page.locator(selector).first
        return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)

    def menu(self, item):
        self.forget_last_tap()
        self.page.get_by_role("button", name="Menu").click()
        self.page.locator("#menu").get_by_text(item, exact=True).click()
