"""What the engine refuses. Messages are fit to show a player and never hold a hidden card."""


class GinError(ValueError):
    """Bad input of any kind."""


class UnreadableError(GinError):
    """Text that does not spell a card, a move or a record."""


class NoDealError(UnreadableError):
    """Text with no record in it at all."""


class TooLongError(UnreadableError):
    """Text that may hold a record, but cannot be read quickly."""


class IllegalError(GinError):
    """Something well spelled that the rules forbid."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's input, cut to one short printable line for use in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'
