"""What a move costs through the real server: `python -m benchmarks.served [OTHER_CHECKOUT]`.

Given another checkout, such as the last release, the two take turns so as to share the machine's
moods. Its code runs on this environment's packages.
"""

import argparse
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from tests.services.http_player import HttpPlayer
from tests.services.servers import scratch_folder
from tests.services.site import Site, Web

WARMING, REQUESTS = 200, 3000


class Contender:
    def __init__(self, web: Web) -> None:
        self.player, self.times = HttpPlayer(web.url), list[float]()
        self.player.start(level="expert")
        children = psutil.Process(web.popen.pid).children()
        self.worker = max(children, key=lambda child: child.memory_info().rss)
        self.cpu = 0.0

    def step(self) -> None:
        if self.player.phase == "game-over":
            self.player.start(level="expert")
        start = time.perf_counter()
        self.player.step()
        self.times.append(1000 * (time.perf_counter() - start))
        if len(self.times) == WARMING:
            self.cpu = self._cpu()

    def report(self) -> str:
        cpu = 1000 * (self._cpu() - self.cpu) / REQUESTS
        return f"{cpu:.2f} ms of the worker's CPU, and {median(self.times[WARMING:]):.2f} ms waited"

    def _cpu(self) -> float:
        return float(sum(self.worker.cpu_times()[:2]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="*", type=Path)
    checkouts = [Path(__file__).parents[1], *parser.parse_args().other]
    with ExitStack() as stack:
        folders = [stack.enter_context(scratch_folder()) for _ in checkouts]
        contenders = [
            Contender(stack.enter_context(Site(folder, PYTHONPATH=str(code.resolve())).web()))
            for folder, code in zip(folders, checkouts, strict=True)
        ]
        for _ in range(WARMING + REQUESTS):
            for contender in contenders:
                contender.step()
        for code, contender in zip(checkouts, contenders, strict=True):
            print(f"{code.name}: a request at the table takes {contender.report()}")


if __name__ == "__main__":
    main()
