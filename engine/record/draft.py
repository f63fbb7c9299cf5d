"""Sorts the pieces of one record by what they are."""

from engine.errors import UnreadableError
from engine.record.fields import DEAL_FIELDS, Field
from engine.record.labels import FACTS, NOTES, Piece
from engine.record.tidy import TextLine
from engine.record.written import Written, find_moves


class Draft:
    """The deal's fields, its notes, and the lines that may hold moves."""

    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.notes: dict[str, str] = {}
        self._open: Field | None = None
        # The lines after the deal, then those after each Moves label.
        self._passages: list[list[TextLine]] = [[]]

    def add(self, piece: Piece) -> None:
        if piece.name in NOTES:
            self.notes.setdefault(piece.name, piece.text)
            self._open = None
            if piece.name in FACTS:
                self._keep(TextLine(piece.line, piece.text))
        elif piece.name == "moves":
            self._passages.append([TextLine(piece.line, piece.text)])
            self._open = None
        elif not (self._carries_on(piece) or self._begins_field(piece)):
            self._keep(TextLine(piece.line, piece.whole))

    def moves(self) -> list[Written]:
        found: list[Written] = []
        plain: list[Written] = []
        for index, lines in enumerate(self._passages):
            more = _unrepeated(list(find_moves(lines, is_labelled=index > 0)), plain)
            found += more
            plain += (written for written in more if written.is_plain)
        return found

    def _carries_on(self, piece: Piece) -> bool:
        field = self._open
        if field is None or not self._may_be_a_value(piece, field):
            return False
        text = field.continuation(piece.whole)
        self._keep(TextLine(piece.line, field.extend(text)))
        return bool(text)

    def _may_be_a_value(self, piece: Piece, field: Field) -> bool:
        """Whether a piece may go on with a field. You and Loretta are also dealers and speakers."""
        if field.name == "dealer" and not piece.has_colon:
            return True
        if piece.name not in ("you", "loretta"):
            return not piece.name
        known = self.fields.get(piece.name)
        return (known is not None and known.is_whole) or field.has_room_for(piece.text)

    def _begins_field(self, piece: Piece) -> bool:
        if piece.name not in DEAL_FIELDS:
            return False
        field, known = Field(piece.name, piece.line, piece.has_colon), self.fields.get(piece.name)
        rest = field.extend(piece.text)
        is_like = field.is_like(piece.text) or not field.words
        if known and known.is_whole and (known.has_colon or not field.has_colon):
            return _is_repeat(field, known, is_like)
        if len(self._passages) > 1 and not field.has_colon and len(field.fitting) < 2:
            return False
        if known is None or (is_like and len(field.fitting) >= len(known.fitting)):
            self.fields[piece.name] = self._open = field
            self._keep(TextLine(piece.line, rest))
        return is_like

    def _keep(self, line: TextLine) -> None:
        stock = self.fields.get("stock")
        if line.text and (len(self._passages) > 1 or (stock and stock.is_whole)):
            self._passages[-1].append(line)


def _is_repeat(field: Field, known: Field, is_like: bool) -> bool:
    """Whether a later line repeats a field. If not, it is chat: "You: well played"."""
    if field.has_colon and is_like and field.is_whole and field.words == field.fitting:
        if field.text.lower() != known.text.lower():
            name = field.name.title()
            raise UnreadableError(f"Line {field.line}: There are two different {name} lines.")
        return True
    return is_like and field.words == field.fitting and len(field.words) > 1


def _unrepeated(more: list[Written], earlier: list[Written]) -> list[Written]:
    """Drops the moves that a second Moves line only quotes from the first."""
    places = [index for index, written in enumerate(more) if written.is_plain]
    pairs = list(zip(places, earlier, strict=False))
    is_long_enough = len(pairs) > 2 or (pairs and len(places) >= len(earlier))
    if is_long_enough and all(more[place].move == old.move for place, old in pairs):
        return more[pairs[-1][0] + 1 :]
    return more
