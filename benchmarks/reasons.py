"""Checks the reasons that Hint and Review give. Prints the figures in docs/figures.md."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from benchmarks.harness import print_table
from engine.arranging import arrange
from engine.cards import Card
from engine.cli.inputs import whole_number
from engine.coach.review import review_hand
from engine.loretta import Level
from engine.moves import Kind
from engine.seats import Seat
from tests.engine.coach.checker.samples import Sample, hands, hints
from tests.engine.coach.checker.scene import Scene, pairs_within
from tests.engine.coach.checker.verdict import Flaw


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=whole_number(0), default=10_000)
    parser.add_argument("--errors", type=whole_number(0), default=2_000)
    parser.add_argument("--read", type=whole_number(0), default=0, help="print this many of each")
    parser.add_argument("--seed", default="reasons")
    args = parser.parse_args()
    _report("Hints", list(islice(hints(args.seed), args.hints)), args.read)
    _report("Errors", list(islice(_errors(args.seed), args.errors)), args.read)


def _errors(seed: str) -> Iterator[Sample]:
    for hand in hands(f"{seed} errors", (Level.EASY, Level.STANDARD)):
        positions = list(hand.positions())
        for decision in review_hand(hand, Seat.FIRST).decisions:
            if decision.grade.is_error:
                view = positions[decision.step].view(Seat.FIRST)
                scene = Scene(view, decision.best.move, decision.move, arrange(view))
                yield Sample(scene, decision.reason)


def _report(name: str, samples: list[Sample], read: int) -> None:
    rows: dict[str, Counter[str]] = defaultdict(Counter)
    for sample in samples:
        flaws = sample.verdict().flaws
        for kind in (_kind(sample.scene), "All"):
            rows[kind].update([name, *flaws])
        if flaws - {Flaw.NO_REASON}:
            print(f"{', '.join(flaws)}: {_described(sample)}")
    for sample in Random(0).sample(samples, min(read, len(samples))):
        print(_described(sample))
    columns = [name, *Flaw]
    kinds = sorted(rows, key=lambda kind: (kind == "All", kind))
    print_table(
        ["Advice", *columns],
        ([kind, *(f"{rows[kind][column]:,}" for column in columns)] for kind in kinds),
    )
    if lengths := sorted(len(sample.reason) for sample in samples):
        equals = sum("about as good" in sample.reason for sample in samples)
        median, most = (lengths[int(len(lengths) * share)] for share in (0.5, 0.99))
        print(f"\nCharacters: median {median}, p99 {most}, longest {lengths[-1]}.")
        print(f"Naming another card as about as good: {equals:,}.")


def _kind(scene: Scene) -> str:
    match scene.advised.kind, scene.other and scene.other.kind:
        case Kind.TAKE, _:
            return "Take, to meld" if pairs_within(scene.a, scene.cards) else "Take, with no meld"
        case Kind.STOCK | Kind.PASS, _:
            return "Leave"
        case Kind.DISCARD, Kind.KNOCK:
            return "Play on"
        case Kind.DISCARD, _:
            return "Discard"
    return "Knock"


def _described(sample: Sample) -> str:
    scene = sample.scene
    melds = "".join(f"[{_labels(meld)}] " for meld in scene.shown.melds)
    return (
        f"{melds}{_labels(sorted(scene.shown.loose, key=lambda card: card.rank))} | "
        f"pile {_labels(scene.table.pile)} | she holds {_labels(scene.hers)} | "
        f"stock {scene.stock}\n    {scene.advised}, not {scene.other}: {sample.reason}"
    )


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


if __name__ == "__main__":
    main()
