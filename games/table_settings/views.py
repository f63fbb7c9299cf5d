from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.table_settings.options import changes_in, settings_of
from games.visitors import ensure_player, find_player


def in_every_template(request: HttpRequest) -> dict[str, object]:
    """A context processor. Lazy, because a swapped table has no use for it."""
    return {"chosen": SimpleLazyObject(lambda: settings_of(find_player(request)))}


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table_settings(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "table_settings/page.html")
    if changes := changes_in(request.POST, settings_of(find_player(request))):
        player = ensure_player(request)
        player.settings |= changes
        player.save(update_fields=["settings"])
    if "HX-Request" not in request.headers:
        messages.success(request, "Saved.")
        return redirect("table-settings")
    # The browser has applied the rest already; only a new cover has to be sent.
    return (
        render(request, "intermission/chosen.html")
        if "cover" in changes
        else HttpResponse(status=204)
    )
