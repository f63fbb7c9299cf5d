"""What one move costs: `python -m benchmarks.move`."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median

from django.http import HttpResponse
from django.urls import path
from django.utils import timezone

from benchmarks.harness import Browser, throwaway_site
from engine.deal import Deal
from engine.hand import HandState
from engine.loretta import Level, choose
from engine.moves import STOCK, TAKE, Move, discard
from engine.rules import Rules
from engine.seats import Seat
from tests.services.http_player import PASSWORD, address_of, next_form, phase_of

DISCARDS = 600
GIN_ONLY = Rules(oklahoma=True)


def against_empty(browser: Browser) -> str:
    """Discards, each with Expert's reply, taking turns with the same POST to an empty view."""
    table = browser.submit("/", level="expert")
    moves: list[float] = []
    empties: list[float] = []
    while len(moves) < DISCARDS:
        if phase_of(table) == "game-over":
            table = browser.submit("/", level="expert")
        form = next_form(table)
        table = browser.request(address_of(table), form, htmx=True)
        if form.get("move", "").startswith("discard"):
            moves.append(browser.milliseconds)
            browser.request("/empty/", form, htmx=True)
            empties.append(browser.milliseconds)
    move, empty = median(moves), median(empties)
    return f"{move:.2f} ms against {empty:.2f} ms: {move / empty:.1f} times"


def long_hands() -> Iterator[HandState]:
    """Gin-only hands that are still going after the 62nd move."""
    for seed in count():
        hand = HandState.start(Deal.shuffled(Random(seed), Seat.SECOND), GIN_ONLY)
        while hand.table.knock_limit == 0 and not hand.result and len(hand.moves) < 62:
            hand = hand.play(_stalling_move(hand))
        if len(hand.moves) == 62 and not hand.result:
            yield hand


def _stalling_move(hand: HandState) -> Move:
    view = hand.view(hand.table.turn)
    if view.seat is Seat.SECOND:
        return choose(Level.EXPERT, view)
    if len(view.cards) == 11:
        return discard(max(view.discard_counts()))
    return TAKE if TAKE in view.legal_moves() else STOCK


def late_against_early(browser: Browser) -> str:
    """You take the upcard, so your discards are moves 2, 6, ... 58, and her reply follows each."""
    from games.models import Player
    from games.table.dealing import start_fixed

    player = Player.objects.latest("pk")
    times: dict[int, list[float]] = {2: [], 58: []}
    for hand in islice(long_hands(), 10):
        games = {
            number: start_fixed(
                player, [hand.deal], GIN_ONLY, Level.EXPERT, opening=hand.moves[: number - 1]
            )
            for number in times
        }
        for _ in range(20):
            for number, game in games.items():
                url = game.get_absolute_url()
                times[number].append(_time_then_undo(browser, url, hand.moves[number - 1]))
    early, late = map(median, times.values())
    return f"{late:.2f} ms against {early:.2f} ms: {late / early:.2f} times"


def _time_then_undo(browser: Browser, url: str, move: Move) -> float:
    form = {**next_form(browser.request(url, htmx=True)), "move": str(move)}
    form = next_form(browser.request(url, form, htmx=True))
    spent = browser.milliseconds
    form.pop("move", None)
    browser.request(url, {**form, "do": "undo"}, htmx=True)
    return spent


def store_hands(total: int) -> None:
    from games.management.demo import add_game
    from games.models import Hand, Player

    random, stored = Random(total), Hand.objects.count()
    while stored < total:
        stored += add_game(Player.objects.create(), Level.EASY, timezone.now(), random).hand_number


def main() -> None:
    from games.urls import urlpatterns

    urlpatterns.insert(0, path("empty/", lambda request: HttpResponse()))
    guest, member = Browser(), Browser()
    print("A guest's move against an empty view:", against_empty(guest))
    print("Moves 58 to 60 against moves 2 to 4:", late_against_early(guest))
    member.submit("/accounts/signup/", username="Ann", password1=PASSWORD, password2=PASSWORD)
    for total in (1_000, 10_000):
        store_hands(total)
        print(f"Signed in, with {total:,} hands stored:", against_empty(member))


if __name__ == "__main__":
    with throwaway_site():
        main()
