import re
import traceback

import pytest
from django.db import connection

WRITES = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b")
READERS = re.compile(r"/games/(.+/)?(queries|presenters|result|visitors)\.py$|/django/template/")
# The parts of visitors.py that exist to write.
WRITERS = {"ensure_player", "_create", "__call__"}


def refuse_writes_by_readers(execute, sql, *rest):
    if WRITES.match(sql):
        for frame, _ in traceback.walk_stack(None):
            code = frame.f_code
            is_reader = READERS.search(code.co_filename) and code.co_name not in WRITERS
            assert not is_reader, f"{code.co_name} in {code.co_filename} wrote: {sql[:60]}"
    return execute(sql, *rest)


@pytest.fixture(autouse=True)
def _queries_and_templates_never_write():
    with connection.execute_wrapper(refuse_writes_by_readers):
        yield
