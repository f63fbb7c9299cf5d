"""Players for benchmarks/load.py. Each plays real games against Expert."""

import itertools
import os
import random
import time
from ipaddress import ip_address

from locust import FastHttpUser, constant, task

from tests.services.http_player import HTMX, address_of, find, next_form, phase_of

PACE = float(os.environ["SECONDS_A_MOVE"])
_numbers = itertools.count(random.randrange(2**16))


class Player(FastHttpUser):
    # Not constant_pacing, which would pull everyone who arrived together back into step.
    wait_time = constant(PACE)
    table = ""

    def on_start(self) -> None:
        # Only a header: it tells the site's limits that these are different households.
        household = ip_address("198.18.0.0") + next(_numbers)
        self.headers = {"X-Forwarded-For": str(household), "Accept-Encoding": "gzip"}
        self.deal()
        time.sleep(random.uniform(0, PACE))

    def deal(self) -> None:
        home = self.client.get("/", headers=self.headers).text
        if home:
            token = find(r'name="csrfmiddlewaretoken" value="(\w+)"', home)
            form = {"csrfmiddlewaretoken": token, "level": "expert"}
            self.table = (
                self.client.post("/", form, headers=self.headers, name="new game").text or ""
            )

    @task
    def move(self) -> None:
        if 'id="table"' not in self.table or phase_of(self.table) == "game-over":
            self.deal()
            return
        form, headers = next_form(self.table), self.headers | HTMX
        url = address_of(self.table)
        with self.client.post(
            url, form, headers=headers, name="move", catch_response=True
        ) as answer:
            if answer.status_code == 200:
                self.table = answer.text
            if 'class="refusal"' in (answer.text or ""):
                answer.failure("The move was refused")
