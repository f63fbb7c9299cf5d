from django import template

register = template.Library()


@register.filter
def signed(number: float, places: int = 0) -> str:
    """+12, −7 or 0, with a true minus sign."""
    if round(number, places) == 0:
        return f"{0:.{places}f}"
    return f"{number:+.{places}f}".replace("-", "−")


@register.filter
def tenths(number: int) -> str:
    return f"{number / 10:,.1f}"


@register.filter
def hours_and_minutes(seconds: int) -> str:
    return f"{seconds // 3600} h {seconds // 60 % 60} min"
