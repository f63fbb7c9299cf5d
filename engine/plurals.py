"""A count with its noun."""


def counted(number: float, noun: str) -> str:
    """Writes "1 card" or "1,200 cards". For nouns whose plural adds an s."""
    return f"{number:,.10g} {noun}{'' if number == 1 else 's'}"
