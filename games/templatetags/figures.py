from django import template

from games.support.tiles import signed

__all__ = ["hours_and_minutes", "register", "signed", "tenths"]

register = template.Library()
register.filter(signed)


@register.filter
def tenths(number: int) -> str:
    return f"{number / 10:,.1f}"


@register.filter
def hours_and_minutes(seconds: int) -> str:
    return f"{seconds // 3600} h {seconds // 60 % 60} min"
