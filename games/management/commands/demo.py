"""`ginsite demo`: makes an account with a history of played games."""

import secrets
from argparse import ArgumentParser
from datetime import timedelta
from random import Random
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command
from django.utils import timezone
from tqdm import tqdm

from engine.loretta import Level
from engine.plurals import counted
from games.management.demo import add_game
from games.models import Player, User

SPAN = timedelta(days=180)


class Command(BaseCommand):
    help = "Makes an account and fills its history with games that the computer really plays."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--name", default="demo")
        parser.add_argument("--password", help="a random one is printed if you give none")
        parser.add_argument("--hands", type=int, default=300, help="play games until this many")
        parser.add_argument("--levels", nargs="+", type=Level, default=list(Level)[:3])
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare")
        password = options["password"] or secrets.token_urlsafe(9)
        player, random = _new_player(options["name"], password), Random(options["seed"])
        wanted, played = options["hands"], 0
        first = timezone.now() - SPAN - timedelta(hours=2)
        with tqdm(total=wanted, unit="hand", disable=None) as progress:
            while played < wanted:
                level = random.choice(options["levels"])
                game = add_game(player, level, first + SPAN * played / wanted, random)
                played += game.hand_number
                progress.update(game.hand_number)
        hands = counted(played, "hand")
        self.stdout.write(f"Played {hands}. Sign in as {player} with password {password}")


def _new_player(name: str, password: str) -> Player:
    user = User(username=name)
    user.set_password(password)
    try:
        user.full_clean()
    except ValidationError as error:
        raise CommandError(f"{error.messages[0]} Choose another with --name.") from None
    user.save()
    return Player.objects.create(user=user)
