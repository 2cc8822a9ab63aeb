"""A game's lesson. Nothing is stored: the address names the step, and the query an attempt."""

from uuid import uuid4

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.input_errors import InputError
from core.shortcuts import HtmxRequest
from games import limits
from games.protocols.lessons import LEARNER, Missed
from games.registry import lesson_of
from games.views.shortcuts import game_or_404


@never_cache
@require_safe
def lesson(request: HtmxRequest, game: str, number: int = 1) -> HttpResponse:
    lesson = lesson_of(game_or_404(game).KEY)
    if not 1 <= number <= len(lesson.steps):
        raise Http404
    step = lesson.steps[number - 1]
    state, solved, refusal = lesson.position(step), False, ""
    round_key = request.GET.get("round", "")
    action = step.solution if "show" in request.GET else request.GET.get("action")
    if action is not None:
        try:
            state, solved = lesson.attempt(step, action), True
        except InputError as cause:
            refusal = cause.translated(_)
            if isinstance(cause, Missed):
                # As after a take-back, a new key makes the game's script drop what was picked.
                round_key = uuid4().hex
    view = lesson.rules.view(state, LEARNER)
    draft = request.GET.get("draft", "")[: limits.MAX_ACTION_LENGTH]
    context = {
        "lesson": lesson,
        "game": lesson.rules,
        "step": step,
        "number": number,
        "round_key": round_key,
        "view": view,
        "hints": None if solved else lesson.rules.hints(view, draft),
        "names": _names(lesson.players),
        "solved": solved,
        "refusal": refusal,
    }
    return render(
        request, "games/lesson.html#step" if request.htmx else "games/lesson.html", context
    )


def _names(players: int) -> list[str]:
    return [
        _("Newcomer") if seat == LEARNER else _("Bot %(number)s") % {"number": seat}
        for seat in range(players)
    ]
