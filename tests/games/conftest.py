import pytest
from django.db import connection

from tests.games.write_guard import refuse_writes_by_readers


@pytest.fixture(autouse=True)
def _queries_and_templates_never_write():
    with connection.execute_wrapper(refuse_writes_by_readers):
        yield
