"""The page that a name leads to, to report or block it, and the list of a player's blocks."""

from typing import Any, get_args

from django import forms
from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.models import Player
from games.models.moderation import Complaint, Reportable, has_blocked, subject_of
from games.models.players import name_at_table
from games.moderation import blocks, reports
from games.support import limits
from games.support.report_links import SALT, report_address
from games.support.views import page_or_form, posted, read_only_page
from games.support.visitors import ensure_player, find_player

KINDS = {model._meta.model_name: model for model in get_args(Reportable)}
_OF_PEOPLE = (Complaint.PESTERING, Complaint.CHEATING)


class ReportForm(forms.Form):
    reason = forms.ChoiceField(
        label="What is wrong?",
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose a reason."),
    )

    def __init__(self, data: Any, *, of_a_person: bool) -> None:
        super().__init__(data)
        reasons = [one for one in Complaint if of_a_person or one not in _OF_PEOPLE]
        self.fields["reason"].choices = [(one.value, one.label) for one in reasons]  # type: ignore[attr-defined]


@page_or_form
def report_or_block(request: HttpRequest, ticket: str) -> HttpResponse:
    about, guest_name = _named_by(ticket)
    person, you = about if isinstance(about, Player) else None, find_player(request)
    if person and person == you:
        return redirect("change-name" if person.user_id else "friends")
    if person and request.POST.get("do") in ("block", "unblock"):
        return _block(request, person, guest_name)
    name = name_at_table(person, guest_name) if person else str(about)
    form = ReportForm(posted(request), of_a_person=bool(person))
    if form.is_valid():
        limits.REPORTS.spend(limits.address_of(request))
        reports.report(ensure_player(request), about, name, form.cleaned_data["reason"])
        return redirect(request.path)
    context = {
        "name": name,
        "person": person,
        "kind": about._meta.model_name,
        "form": form,
        "sent": you and reports.waiting().filter(reporter=you, subject=subject_of(about)).first(),
        "is_blocked": you and person and has_blocked(you.pk, person.pk),
    }
    return render(request, "moderation/report.html", context)


@read_only_page
def block_list(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    made = player.blocks.select_related("blocked__user").order_by("-pk") if player else ()
    rows = [(block, report_address("player", block.blocked_id, block.guest_name)) for block in made]
    return render(request, "moderation/blocks.html", {"rows": rows})


def _named_by(ticket: str) -> tuple[Reportable, str]:
    try:
        kind, pk, guest_name = Signer(salt=SALT).unsign_object(ticket)
    except BadSignature:
        raise Http404 from None
    about: Any = get_object_or_404(KINDS[kind], pk=pk)
    return about, guest_name


def _block(request: HttpRequest, other: Player, guest_name: str) -> HttpResponse:
    if request.POST["do"] == "block":
        blocks.block(ensure_player(request), other, guest_name)
        return redirect(request.path)
    blocks.unblock(ensure_player(request), other)
    messages.success(request, f"{name_at_table(other, guest_name)} is no longer blocked.")
    return redirect("blocks")
