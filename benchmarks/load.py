"""Real games over HTTP on loopback: `python -m benchmarks.load postgres`, or `sqlite`."""

import argparse
import csv
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.services.servers import scratch_folder
from tests.services.site import Site, Web, site_with_services

ROOT = Path(__file__).parents[1]
PLAYERS = 500
ARRIVALS_A_SECOND = 20
WORKERS = 2


def run(site: Site, web: Web, pace: float, seconds: int) -> None:
    """Figures are counted from when the last player has arrived."""
    arriving = PLAYERS // ARRIVALS_A_SECOND
    command = [sys.executable, "-m", "locust", "-f", "benchmarks/locustfile.py", "--headless"]
    command += ["--host", web.url, "--users", str(PLAYERS), "--spawn-rate", str(ARRIVALS_A_SECOND)]
    command += [
        "--run-time",
        str(seconds + arriving),
        "--reset-stats",
        "--csv",
        str(site.folder / "run"),
    ]
    subprocess.run(
        command, cwd=ROOT, capture_output=True, env=os.environ | {"SECONDS_A_MOVE": str(pace)}
    )
    with (site.folder / "run_stats.csv").open() as file:
        total = next(row for row in csv.DictReader(file) if row["Name"] == "Aggregated")
    (site.folder / "run_stats.csv").unlink()
    workers = psutil.Process(web.popen.pid).children()
    megabytes = max(worker.memory_info().rss for worker in workers) / 2**20
    print(
        f"A move every {pace:g} s, for {seconds} s: {float(total['Requests/s']):4.0f} requests/s, "
        f"median {total['50%']} ms, p95 {total['95%']} ms, {total['Failure Count']} errors "
        f"in {total['Request Count']}, {megabytes:.0f} MB a worker",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=["postgres", "sqlite"])
    parser.add_argument("--seconds", type=int, default=180, help="at a move every 5 s")
    parser.add_argument(
        "--then", type=float, nargs="*", default=[2.5, 1.7, 1], help="faster paces, 20 s each"
    )
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.database == "postgres":
            site, *_ = stack.enter_context(site_with_services(GIN_PROXY_COUNT="1"))
            stack.enter_context(site.service("worker"))
            stack.enter_context(site.service("beat"))
        else:
            site = Site(stack.enter_context(scratch_folder()), None, GIN_PROXY_COUNT="1")
        web = stack.enter_context(site.web(WORKERS))
        run(site, web, 5, options.seconds)
        for pace in options.then:
            run(site, web, pace, 20)
        print(site.run("ginsite audit"), end="")


if __name__ == "__main__":
    main()
