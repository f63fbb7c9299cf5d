"""Real games over HTTP on loopback: `python -m benchmarks.load postgres`, or `sqlite`."""

import argparse
import csv
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.services.servers import scratch_folder
from tests.services.site import Site, Web, site_with_services

ROOT = Path(__file__).parents[1]
ARRIVALS_A_SECOND = 100
WORKERS = 2


def run(site: Site, web: Web, players: int, seconds: int) -> None:
    """Figures are counted from when the last player has arrived."""
    arriving = players // ARRIVALS_A_SECOND
    command = [sys.executable, "-m", "locust", "-f", "benchmarks/locustfile.py", "--headless"]
    command += ["--host", web.url, "--users", str(players), "--spawn-rate", str(ARRIVALS_A_SECOND)]
    command += [
        "--run-time",
        str(seconds + arriving),
        "--reset-stats",
        "--csv",
        str(site.folder / "run"),
    ]
    subprocess.run(command, cwd=ROOT, capture_output=True)
    with (site.folder / "run_stats.csv").open() as file:
        total = next(row for row in csv.DictReader(file) if row["Name"] == "Aggregated")
    workers = psutil.Process(web.popen.pid).children()
    megabytes = max(worker.memory_info().rss for worker in workers) / 2**20
    print(
        f"{players:5} players, {seconds:3} s: {float(total['Requests/s']):4.0f} requests/s, "
        f"median {total['50%']} ms, p95 {total['95%']} ms, {total['Failure Count']} errors "
        f"in {total['Request Count']}, {megabytes:.0f} MB a worker",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=["postgres", "sqlite"])
    parser.add_argument("--seconds", type=int, default=180, help="for the run with 500 players")
    parser.add_argument(
        "--then", type=int, nargs="*", default=[1500, 2000, 2500, 3500], help="30 s each"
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
        run(site, web, 500, options.seconds)
        for players in options.then:
            run(site, web, players, 30)
        print(site.run("ginsite audit"), end="")


if __name__ == "__main__":
    main()
