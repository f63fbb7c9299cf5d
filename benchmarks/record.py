"""The record reader's time on its worst inputs, and how that grows with their size."""

import time
from contextlib import suppress
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from engine.errors import GinError
from engine.record import MAX_BYTES, parse_record

RECORD = (Path(__file__).parents[1] / "seeds" / "1-worked-hand.txt").read_text("utf-8")
STARTS = [RECORD.partition(label)[0] + label for label in ("Rules:", "Stock:", "take,")]
FILLERS = [
    *("\n", "k\n", "=\n", "2-", "♥2", "4H\n", "(", "<b ", "\u0344\u0316", "&#9", "stok\n"),
    *("discard\n", "x knock QD\n", "Moves:", "You: 4H\n", RECORD),
    *("¶", "\t", " ", "23456789T♣♦ ", "ATJQK♣♦♥♠ ", "🂡🂢", "<br>", "(\n"),
    "".join(f"sto{first}{second}\n" for first, second in product(ascii_lowercase, repeat=2)),
]


def seconds(start: str, filler: str, size: int) -> float:
    text = start + filler * ((size - len(start.encode())) // len(filler.encode()))
    began = time.process_time()
    with suppress(GinError):
        parse_record(text)
    return time.process_time() - began


def main() -> None:
    clean = min(seconds(RECORD, " ", len(RECORD.encode())) for _ in range(100))
    print(f"A clean record: {clean * 1000:.1f} ms")
    timed = [(seconds(*case, MAX_BYTES), case) for case in product(STARTS, FILLERS)]
    for whole, (start, filler) in sorted(timed, reverse=True)[:5]:
        growth = whole / seconds(start, filler, MAX_BYTES // 4)
        print(f"{filler[:12]!r} after {start[-6:]!r}: {whole:.2f} s, {growth:.1f} times a quarter")


if __name__ == "__main__":
    main()
