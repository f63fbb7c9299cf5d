"""The deal record: a hand as text that survives mail and chat."""

from engine.record.pasted import MAX_BYTES, decode
from engine.record.read import parse_record
from engine.record.write import format_record, format_view

__all__ = ["MAX_BYTES", "decode", "format_record", "format_view", "parse_record"]
