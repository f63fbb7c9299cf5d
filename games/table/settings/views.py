"""The form of table settings, and their values for every page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject

from games.support.views import page_or_form
from games.support.visitors import ensure_player, find_player
from games.support.zones import remember_zone, zone_choices
from games.table.settings.options import change_settings, changes_in, settings_of


def in_every_template(request: HttpRequest) -> dict[str, object]:
    """Gives templates the visitor's settings, lazily, since a swapped table does not use them."""
    return {"chosen": SimpleLazyObject(lambda: settings_of(find_player(request)))}


@page_or_form
def table_settings(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "table/settings/page.html", {"zones": zone_choices().items()})
    touched = _touched(request.POST)
    if changes := changes_in(touched, settings_of(find_player(request))):
        change_settings(ensure_player(request), changes)
    if "HX-Request" not in request.headers:
        messages.success(request, "Saved.")
        response = redirect("table-settings")
        if request.POST.get("zone") in zone_choices():
            remember_zone(response, request.POST["zone"])
        return response
    # The browser has applied the rest already; only a new cover has to be sent.
    if "cover" in touched:
        return render(request, "table/intermission/chosen.html")
    return HttpResponse(status=204)


def _touched(data: QueryDict) -> dict[str, object]:
    """Picks the settings that differ from what the form showed. Without scripts, all are sent."""
    shown = QueryDict(data.get("shown", ""))
    return {name: value for name, value in data.items() if value != shown.get(name)}
