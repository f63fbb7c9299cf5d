"""Challenging a player, and turning challenges off."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from engine.errors import IllegalError
from games.friends import challenges
from games.friends.forms import TableForm
from games.people.ratings.terms import have_played_enough
from games.support.views import page_or_form, posted
from games.support.visitors import ensure_player


@page_or_form
@login_required
def challenge(request: HttpRequest, ticket: str) -> HttpResponse:
    host = ensure_player(request)
    invitee = challenges.invitee_on(ticket, host)
    if standing := challenges.open_between(host, invitee):
        return redirect(standing)
    form = TableForm(posted(request), player=host)
    if form.is_valid():
        try:
            return redirect(challenges.challenge(host, invitee, form))
        except IllegalError as error:
            form.add_error(None, str(error))
    played_enough = have_played_enough(host.pk, invitee.pk)
    context = {"invitee": invitee, "form": form, "played_enough": played_enough}
    return render(request, "friends/challenge.html", context)


@require_POST
@login_required
def take_challenges(request: HttpRequest) -> HttpResponse:
    takes_them = request.POST.get("challenges") == "on"
    challenges.set_takes_challenges(ensure_player(request), takes_them)
    messages.success(request, f"Challenges are {'on' if takes_them else 'off'}.")
    return redirect("account")
