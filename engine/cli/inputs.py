"""How subcommands read their input."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.errors import GinError, UnreadableError
from engine.hand import HandState
from engine.record import MAX_BYTES, file_text, parse_record

AddParser = Callable[..., argparse.ArgumentParser]


def whole_number(least: int, most: int = 10**9) -> Callable[[str], int]:
    """Makes an argument type for whole numbers in this range."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return parse


def answer_lines(answer: Callable[[str], object]) -> None:
    """Prints one flushed answer for each line of standard input that is not blank."""
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdin.buffer, io.BufferedReader):
        # Only a peek, since the next line may wait for this one's answer.
        encoding = _stream_encoding(sys.stdin.buffer.peek())
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    for number, line in enumerate(sys.stdin, start=1):
        if text := line.lstrip("\ufeff").strip():
            try:
                print(answer(text), flush=True)
            except GinError as error:
                raise type(error)(f"Line {number}: {error}") from None


def _stream_encoding(start: bytes) -> str:
    """Tells UTF-16, by its mark or its zeros, from UTF-8.

    A stream may open with one short line of suit symbols, which charset-normalizer misreads.
    """
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    lean = start[1::2].count(0) - start[::2].count(0)
    if abs(lean) * 8 > len(start):
        return "utf-16-le" if lean > 0 else "utf-16-be"
    return "utf-8"


def json_object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError("This is not valid JSON.") from None
    if not isinstance(value, dict):
        raise UnreadableError("This must be a JSON object.")
    return value


def read_record(name: str) -> HandState:
    """The hand in a deal record file; `-` is standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"Cannot read {name}: {error.strerror}.") from None
    return parse_record(file_text(data))
