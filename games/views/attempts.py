"""Looking for a win that was missed, on the board as it was. Nothing is stored."""

from uuid import UUID, uuid4

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.input_errors import InputError
from core.shortcuts import HtmxRequest
from games import limits
from games.selectors.history import moves_of, states_of
from games.selectors.replay import names_at, round_to_replay
from games.selectors.reviews import review_of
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
    state, solved, refusal = states_of(round_, moves_of(round_)[: step - 1])[-1], False, ""
    round_key = request.GET.get("round", "")
    if (action := request.GET.get("action")) is not None:
        try:
            after = rules.apply(state, seat, action[: limits.MAX_ACTION_LENGTH])
        except InputError as cause:
            refusal = cause.translated(_)
        else:
            scores = rules.scores(after) if rules.turn(after) is None else ()
            solved = bool(scores) and sorted(scores)[-2] < scores[seat]
            if solved:
                state = after
            else:
                # A new key makes the game's script drop what was picked.
                refusal, round_key = _("That is legal, but does not win. Try again."), uuid4().hex
    view = rules.view(state, seat)
    replay = reverse("games:replay", args=[match.id, number, deal])
    context = {
        "game": rules,
        "moment": moment,
        "replay": f"{replay}?move={step}",
        "round_key": round_key,
        "view": view,
        "hints": None
        if solved
        else rules.hints(view, request.GET.get("draft", "")[: limits.MAX_ACTION_LENGTH]),
        "names": names_at(match),
        "solved": solved,
        "refusal": refusal,
    }
    template = "games/replay/attempt.html"
    return render(request, f"{template}#step" if request.htmx else template, context)
