from django import template

register = template.Library()


@register.filter
def signed(number: float, places: int = 0) -> str:
    """+12, −7 or 0, with a true minus sign."""
    if round(number, places) == 0:
        return f"{0:.{places}f}"
    return f"{number:+.{places}f}".replace("-", "−")
