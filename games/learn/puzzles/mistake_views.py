"""My mistakes."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from engine.coach.review import judge
from engine.coach.review.data import decision_from_data
from engine.hand import HandState
from engine.narration import name_choice
from games.learn.puzzles import answers, presenters, services, verdicts
from games.learn.puzzles.mistakes import backlog, has_hands_to_review, is_own_error
from games.study.review.services import finished_state
from games.support.views import page_or_form, read_only_page
from games.support.visitors import find_player
from games.table.pov import hand_of, own_chair


@read_only_page
def next_one(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    found = backlog(player)
    if found.waiting:
        return redirect(found.waiting[0].address)
    context = {"backlog": found, "has_hands_to_review": has_hands_to_review(player)}
    return render(request, "learn/puzzles/no_mistakes.html", context)


@page_or_form
def mistake(request: HttpRequest, game_id: UUID, number: int, step: int) -> HttpResponse:
    you = own_chair(request, game_id)
    player, hand, them = you.person, hand_of(you, number), str(you.other)
    retry = player.retries.filter(hand=hand, step=step).first() if step < 2**15 else None
    # A renewed review may no longer call it an error, but one that was missed still comes back.
    if not (retry or is_own_error(player, hand, step)):
        raise Http404
    state = finished_state(hand)
    before = HandState.replay(state.deal, state.table.rules, state.moves[:step])
    view = before.view(you.side, hand.scores)
    if request.method == "POST":
        if move := answers.move_sent(request, view):
            seen = request.POST.get("tries", "")
            counted = services.count_retry(player, hand, judge(view, move), seen)
            answers.note_if_too_late(request, move, counted)
        return answers.show_again(request)
    if retry and not services.is_due(retry):
        verdict = verdicts.on_mistake(view, decision_from_data(retry.decision), state.moves[step])
        first_time = name_choice(state.moves[step], view)
        shown = {**presenters.answered(view, verdict, them), "first_time": first_time}
    else:
        shown = presenters.question(view, player, knocking=answers.is_knocking(request), them=them)
    context = {"hand": hand, "retry": retry, "backlog": backlog(player), **shown}
    return render(request, "learn/puzzles/mistake.html", context)
