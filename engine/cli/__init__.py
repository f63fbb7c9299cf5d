"""`python -m engine`. Each module here adds its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from engine.cli import arena, bot, count, puzzles, replay, review, settle, train
from engine.errors import GinError

COMMANDS = (count, settle, replay, review, puzzles, bot, arena, train)
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="python -m engine", description="The rules of Gin Rummy, and Loretta.")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.register(subcommands.add_parser)
    options = parser.parse_args(arguments)
    _speak_utf8()
    try:
        options.run(options)
        sys.stdout.flush()
    except GinError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would otherwise complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _speak_utf8() -> None:
    """Sets the standard streams to UTF-8, so that suit symbols pass in any locale."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
