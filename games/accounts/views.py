from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games import limits
from games.accounts import export, services
from games.accounts.address_views import address_context
from games.accounts.forms import DeleteAccountForm
from games.downloads import spreadsheet
from games.downloads.responses import attachment
from games.models import User
from games.pages.errors import too_many_tries
from games.visitors import ensure_player, find_player

_EXPORTS = {
    "json": (export.as_json, "application/json"),
    "csv": (export.as_csv, spreadsheet.CONTENT_TYPE),
}


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    if request.method == "POST":
        services.set_listed(player, "listed" in request.POST)
        messages.success(request, "Saved.")
        return redirect("account")
    assert isinstance(request.user, User)
    context = {"player": player, **address_context(request.user)}
    return render(request, "accounts/account.html", context)


@never_cache
@require_safe
def download(request: HttpRequest, extension: str) -> StreamingHttpResponse:
    player = find_player(request)
    if player is None:
        raise Http404
    limits.EXPORTS.spend(player.pk)
    write, content_type = _EXPORTS[extension]
    return attachment(write(player), content_type, f"gin-rummy.{extension}")


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if not ratelimit.consume(request, action="reauthenticate"):
        return too_many_tries(request)
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    services.delete_account(user)
    logout(request)
    messages.success(request, "Your account and all its games are deleted.")
    return redirect("home")
