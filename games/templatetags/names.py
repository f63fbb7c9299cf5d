import re

from django import template

from engine.seats import LORETTA

register = template.Library()

_HER = re.compile(
    r"\b(?:(hers|her(?= (?:cards|count|decisions|own|pickups)\b))|she|her|Loretta)\b", re.I
)


@register.filter
def about(text: str, name: str) -> str:
    """Words written of Loretta, such as a stored review's, said of whoever really sat there."""
    if name == LORETTA:
        return text
    return _HER.sub(lambda word: f"{name}’s" if word[1] else name, text)
