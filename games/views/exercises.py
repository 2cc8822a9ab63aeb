"""A board to try actions on. Nothing is stored: the query holds the attempt."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from core.input_errors import InputError
from core.shortcuts import HtmxRequest
from games.limits import MAX_ACTION_LENGTH
from games.protocols.lessons import Missed
from games.protocols.rules import Game, State


def render_exercise(
    request: HtmxRequest,
    template: str,
    context: dict[str, Any],
    *,
    rules: Game[State, Any],
    state: State,
    seat: int,
    action: str | None,
    solve: Callable[[str], State],
) -> HttpResponse:
    """`solve` gives the state after an action that does the task, or raises an `InputError`."""
    solved, refusal, round_key = False, "", request.GET.get("round", "")
    if action is not None:
        try:
            state, solved = solve(action[:MAX_ACTION_LENGTH]), True
        except InputError as cause:
            refusal = cause.translated(_)
            if isinstance(cause, Missed):
                # As after a take-back, a new key makes the game's script drop what was picked.
                round_key = uuid4().hex
    view, draft = rules.view(state, seat), request.GET.get("draft", "")[:MAX_ACTION_LENGTH]
    board = {
        "game": rules,
        "round_key": round_key,
        "view": view,
        "hints": None if solved else rules.hints(view, draft),
        "solved": solved,
        "refusal": refusal,
    }
    return render(request, f"{template}#step" if request.htmx else template, context | board)
