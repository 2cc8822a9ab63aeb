"""A game's lesson. Nothing is stored: the address names the step, and the query an attempt."""

from functools import partial

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.shortcuts import HtmxRequest
from games.protocols.lessons import LEARNER
from games.registry import lesson_of
from games.views.exercises import render_exercise
from games.views.shortcuts import game_or_404


@never_cache
@require_safe
def lesson(request: HtmxRequest, game: str, number: int = 1) -> HttpResponse:
    lesson = lesson_of(game_or_404(game).KEY)
    if not 1 <= number <= len(lesson.steps):
        raise Http404
    step = lesson.steps[number - 1]
    return render_exercise(
        request,
        "games/lesson.html",
        {"lesson": lesson, "step": step, "number": number, "names": _names(lesson.players)},
        rules=lesson.rules,
        state=lesson.position(step),
        seat=LEARNER,
        action=step.solution if "show" in request.GET else request.GET.get("action"),
        solve=partial(lesson.attempt, step),
    )


def _names(players: int) -> list[str]:
    return [
        _("Newcomer") if seat == LEARNER else _("Bot %(number)s") % {"number": seat}
        for seat in range(players)
    ]
