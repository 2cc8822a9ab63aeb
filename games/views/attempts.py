"""Looking for a win that was missed, on the board as it was. Nothing is stored."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.input_errors import gettext_noop
from core.shortcuts import HtmxRequest
from games.protocols.lessons import Missed
from games.protocols.rules import Game, State
from games.selectors.history import moves_of, states_of
from games.selectors.replay import names_at, round_to_replay
from games.selectors.reviews import review_of
from games.views.exercises import render_exercise
from games.views.shortcuts import visible_match


@never_cache
@require_safe
def attempt(
    request: HtmxRequest, match_id: UUID, number: int, deal: int, step: int
) -> HttpResponse:
    match = visible_match(request, match_id)
    round_ = round_to_replay(match, number, deal)
    review = review_of(round_) if round_ else None
    moment = review.at(step) if review else None
    if round_ is None or moment is None or not moment.mark.is_missed_win:
        raise Http404
    rules, seat = match.rules, moment.mark.seat
    state = states_of(round_, moves_of(round_)[: step - 1])[-1]
    replay = reverse("games:replay", args=[match.id, number, deal])
    return render_exercise(
        request,
        "games/replay/attempt.html",
        {"moment": moment, "replay": f"{replay}?move={step}", "names": names_at(match)},
        rules=rules,
        state=state,
        seat=seat,
        action=request.GET.get("action"),
        solve=partial(_win, rules, state, seat),
    )


def _win(rules: Game[State, Any], state: State, seat: int, action: str) -> State:
    after = rules.apply(state, seat, action)
    scores = rules.scores(after) if rules.turn(after) is None else ()
    if not scores or scores[seat] <= sorted(scores)[-2]:
        raise Missed(gettext_noop("That is legal, but does not win. Try again."))
    return after
