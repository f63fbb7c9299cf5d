"""Keeps decks, keys and passwords out of the log."""

import logging
import re

# A database error may quote a row, and Django logs the address of any request that fails.
_SECRETS = re.compile(
    r"""(?:\b[A2-9TJQK][CDHS]\b[\s,]*){8,}  # a deck, or a good part of one
      | \b[0-9a-f]{32,}\b                   # a salt, a seed or a share link
      | (?<=/reset/key/)[^/\s]+ | (?<=/confirm-email/)[^/\s]+
      | (?<=://)[^/\s@]*(?=@)               # credentials in an address
    """,
    re.VERBOSE,
)


def withhold_secrets(text: str) -> str:
    return _SECRETS.sub("[withheld]", text)


class DiscreetFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return withhold_secrets(super().format(record))
