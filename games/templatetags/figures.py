from django import template

from games.support.tiles import signed, tenths
from games.support.zones import moment

register = template.Library()
register.filter(signed)
register.filter(tenths)
register.filter(moment)


@register.filter
def hours_and_minutes(seconds: int) -> str:
    return f"{seconds // 3600} h {seconds // 60 % 60} min"
