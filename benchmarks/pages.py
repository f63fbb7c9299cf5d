"""You, and past hands, for a player with 20,000 hands: `python -m benchmarks.pages`."""

from django.core.management import call_command

from benchmarks.harness import Browser, throwaway_site
from engine.loretta import Level
from tests.services.http_player import PASSWORD

SIZES = (2_000, 20_000)


def time_pages(hands: int) -> dict[str, float]:
    from games.models import Hand

    name = f"Player {hands}"
    call_command("demo", name=name, password=PASSWORD, hands=hands, levels=[Level.EASY])
    browser, hand = Browser(), Hand.objects.latest("pk")
    browser.submit("/accounts/login/", login=name, password=PASSWORD)
    pages = {
        "Statistics": "/stats/",
        "Statistics, filtered": "/stats/?rules=plain&period=365&unassisted=on",
        "Games": "/history/",
        "Games, last page, filtered": "/history/?result=won&page=9999",
        "A score sheet": f"/history/{hand.game_id}/",
        "The viewer": f"{hand.get_absolute_url()}?step=10",
        "Home": "/",
    }
    return {page: browser.median_ms(url) for page, url in pages.items()}


if __name__ == "__main__":
    with throwaway_site():
        small, large = map(time_pages, SIZES)
    print(f"{'Median ms':30}{SIZES[0]:>8,}{SIZES[1]:>8,}")
    for page in small:
        print(f"{page:30}{small[page]:8.1f}{large[page]:8.1f}")
