"""`ginsite audit`: reports whatever in the database disagrees with the moves."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from engine.plurals import counted
from games.management.audit import all_faults
from games.models import Game, Hand


class Command(BaseCommand):
    help = "Replays every hand, and works out every rating and rank again. It changes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        found = 0
        for fault in all_faults():
            self.stdout.write(fault)
            found += 1
        if found:
            raise CommandError(f"Faults found: {found}.")
        games, hands = counted(Game.objects.count(), "game"), counted(Hand.objects.count(), "hand")
        self.stdout.write(f"No faults in {games}, {hands}.")
