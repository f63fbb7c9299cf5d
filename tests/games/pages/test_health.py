from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from games.support import folders, outages


def refusing(start):
    def refuse(execute, sql, *rest):
        if sql.replace('"', "").lstrip().startswith(start):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    return connection.execute_wrapper(refuse)


def health(client):
    response = client.get("/healthz")
    return response.status_code, response.json()["status"]


@pytest.mark.django_db
def test_a_database_that_only_reads_is_down(client):
    with refusing("INSERT"):
        assert health(client) == (503, "down")
    assert health(client) == (200, "ok")


def test_a_move_that_was_not_saved_fails_every_workers_check_for_a_while(
    you, client, time_machine, monkeypatch
):
    monkeypatch.setattr(outages, "_failed_at", None)
    time_machine.move_to(timezone.now(), tick=False)
    you.sit(you.post("/deals/teaching/worked-hand/"))
    with refusing("INSERT INTO games_move"):
        assert health(client) == (200, "ok")
        assert (
            you.client.post(you.game.get_absolute_url(), you.form(move="pass")).status_code == 503
        )
    folders._raised_until.clear()
    assert health(client) == (503, "down")
    time_machine.shift(timedelta(seconds=31))
    assert health(client) == (200, "ok")
