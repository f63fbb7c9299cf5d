"""The deal record: a hand as text that survives mail and chat.

Reading goes in steps. `tidy` removes the carrier's decoration, `pasted` finds each record, `labels`
cuts its lines, and `draft` sorts the pieces into `fields` and the rest. In the rest, `phrases` and
`written` find what looks like a move, and `playing` reads or refuses each by the rules.
A reader in a hurry begins with an `excerpt`.
"""

from engine.record.pasted import MAX_BYTES, file_text, find_records
from engine.record.read import parse_record
from engine.record.write import format_record, format_view

__all__ = [
    "MAX_BYTES",
    "file_text",
    "find_records",
    "format_record",
    "format_view",
    "parse_record",
]
