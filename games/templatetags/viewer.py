from django.http import HttpRequest
from django.template import Library
from django.urls import reverse

register = Library()


@register.filter
def for_hand(request: HttpRequest, number: int) -> str:
    """The address of the same page for another hand."""
    route = request.resolver_match
    assert route is not None
    return reverse(route.view_name, kwargs={**route.kwargs, "number": number})
