from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject

from games.support.views import page_or_form
from games.support.visitors import ensure_player, find_player
from games.table.settings.options import changes_in, settings_of
from games.table.settings.services import change_settings


def in_every_template(request: HttpRequest) -> dict[str, object]:
    """A context processor. Lazy, because a swapped table has no use for it."""
    return {"chosen": SimpleLazyObject(lambda: settings_of(find_player(request)))}


@page_or_form
def table_settings(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "table/settings/page.html")
    touched = _touched(request.POST)
    if changes := changes_in(touched, settings_of(find_player(request))):
        change_settings(ensure_player(request), changes)
    if "HX-Request" not in request.headers:
        messages.success(request, "Saved.")
        return redirect("table-settings")
    # The browser has applied the rest already; only a new cover has to be sent.
    if "cover" in touched:
        return render(request, "table/intermission/chosen.html")
    return HttpResponse(status=204)


def _touched(data: QueryDict) -> dict[str, object]:
    """Without scripts the whole form is sent, along with what it showed when it was drawn."""
    shown = QueryDict(data.get("shown", ""))
    return {name: value for name, value in data.items() if value != shown.get(name)}
