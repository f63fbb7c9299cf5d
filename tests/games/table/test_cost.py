import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

pytestmark = pytest.mark.postgres


@pytest.mark.parametrize(("name", "to_know_you"), [(None, 1), ("Ann", 2)])
def test_a_move_and_her_reply_take_a_fixed_number_of_queries(you, name, to_know_you):
    """The session, the user if any, the game, and the hand with its moves; then two writes."""
    if name:
        you.sign_up(name)
    you.start(level="expert")
    counts = set()
    while you.page.moves:
        data = {"move": you.page.moves[-1], "revision": you.game.revision}
        with CaptureQueriesContext(connection) as queries:
            you.client.post(you.game.get_absolute_url(), data, headers={"HX-Request": "true"})
        statements = [query for query in queries if "SAVEPOINT" not in query["sql"]]
        if you.reload().moves:
            counts.add(len(statements))
    assert counts == {to_know_you + 4}
