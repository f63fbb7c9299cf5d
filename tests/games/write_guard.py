"""Fails a test in which a template, or a module that should only read, changes the database."""

import re
import traceback

# Anywhere in the statement, since a WITH may come first. SELECT … FOR UPDATE sets nothing.
WRITES = re.compile(r"\b(INSERT\s+(OR \w+ )?INTO|DELETE\s+FROM|UPDATE\s+\S+(\s+AS \w+)?\s+SET)\b")
READING_MODULES = ("queries", "presenters", "pov", "result", "visitors")
READERS = re.compile(rf"/games/(.+/)?({'|'.join(READING_MODULES)})\.py$|/django/template/")
# The parts of visitors.py that exist to write.
WRITERS = {"ensure_player", "_create", "__call__"}


def refuse_writes_by_readers(execute, sql, *rest):
    if WRITES.search(sql):
        for frame, _ in traceback.walk_stack(None):
            code = frame.f_code
            is_reader = READERS.search(code.co_filename) and code.co_name not in WRITERS
            assert not is_reader, f"{code.co_name} in {code.co_filename} wrote: {sql[:60]}"
    return execute(sql, *rest)
