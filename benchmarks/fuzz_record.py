"""Coverage-guided fuzzing of the deal record. docs/contributing.md has the command."""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["engine"]):
    from engine.cards import Cards
    from engine.errors import GinError
    from engine.record import file_text, format_record, parse_record


def read(data: bytes) -> None:
    with suppress(GinError):
        Cards.parse(file_text(data[:80]))
    try:
        hand = parse_record(file_text(data))
    except GinError as error:
        if not str(error).isprintable():
            raise AssertionError("A refusal must be one printable line") from error
        return
    if parse_record(format_record(hand)) != hand:
        raise AssertionError("What was read must print and read back the same")


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
