"""The table page, and what a seated player does there without leaving it."""

from collections.abc import Callable
from functools import partial
from uuid import UUID
from zlib import crc32

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import viewer
from accounts.notices.news import note_visit
from core.refusals import Refused
from core.shortcuts import HtmxRequest, arrival_of
from games import limits
from games.forms import ActionForm, GuestForm
from games.models import Match, Seat
from games.selectors.table import VisibleTable
from games.services import seals, seats
from games.services.moves import submit_own_action
from games.views.shortcuts import own_seat, visible_match, visible_table


class ReadyForm(forms.Form):
    version = forms.IntegerField(required=False)


class OpenForm(forms.Form):
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)


@never_cache
@require_safe
def table(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    # A draft shows only if the player holds its tile, so a link must not be able to try one.
    draft = request.GET.get("draft", "") if request.htmx else ""
    if not request.htmx and (user := viewer(request)):
        note_visit(user, request.path)
    return render_table(request, match_id, draft=draft)


@require_POST
def play(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    player, form = viewer(request), ActionForm(request.POST)
    if player and form.is_valid():
        try:
            table = submit_own_action(
                match_id=match_id,
                player=player,
                arrived_at=arrival_of(request),
                repeat_ok=True,
                **form.cleaned_data,
            )
        except (Match.DoesNotExist, PermissionDenied):
            visible_match(request, match_id)
            raise
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            return _render(request, table) if request.htmx else redirect("games:table", match_id)
    own_seat(request, match_id)  # A stranger is turned away, whatever they sent.
    errors = [str(error) for errors in form.errors.values() for error in errors]
    return render_table(request, match_id, draft=request.POST.get("draft", ""), refusal=errors[0])


@require_POST
def ready(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    return act(request, match_id, seats.say_ready, ReadyForm(request.POST))


@require_POST
def resign(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    return act(request, match_id, seats.resign)


@require_POST
def open_turn(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    service = partial(seals.open_turn, arrived_at=arrival_of(request))
    return act(request, match_id, service, OpenForm(request.POST))


def act(
    request: HtmxRequest,
    match_id: UUID,
    service: Callable[..., None],
    form: forms.Form | None = None,
) -> HttpResponse:
    """Call a service for the player's seat, with the form's values, and answer with the table."""
    seat = own_seat(request, match_id)
    if form and not form.is_valid():
        refusal = _("The request lacks a valid “%(field)s”. Please try again.")
        return render_table(request, match_id, refusal=refusal % {"field": next(iter(form.errors))})
    try:
        service(seat=seat, **(form.cleaned_data if form else {}))
    except Refused as refusal:
        return render_table(request, match_id, refusal=refusal.message)
    return render_table(request, match_id)


def render_table(
    request: HtmxRequest, match_id: UUID, *, draft: str = "", refusal: str = ""
) -> HttpResponse:
    if request.method == "POST" and not request.htmx and not refusal:
        return redirect("games:table", match_id)
    draft = draft[: limits.MAX_ACTION_LENGTH]
    return _render(request, visible_table(request, match_id), draft, refusal)


def _render(
    request: HtmxRequest, table: VisibleTable, draft: str = "", refusal: str = ""
) -> HttpResponse:
    stamp = _stamp(table, draft)
    if request.htmx and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    context = {
        "table": table,
        "hints": table.hints(draft),
        "stamp": stamp,
        "refusal": refusal,
    }
    if table.has_open_seat:
        context |= {"guest_form": GuestForm(), "bots": Seat.Bot.choices}
    return render(
        request, "games/table.html#table" if request.htmx else "games/table.html", context
    )


def _stamp(table: VisibleTable, draft: str) -> str:
    """All that a rendered table depends on. A page that is up to date is not sent it again."""
    seat = table.you.position if table.you else ""
    deadline = round(table.clock.deadline.timestamp()) if table.clock.deadline else ""
    revision = str(table.revision)
    if table.slow:  # These can change while the revision does not.
        mover = table.mover.position if table.mover else ""
        returns = [round(absence.back_at.timestamp()) for absence in table.slow.absences]
        revision = "-".join(map(str, [revision, table.clock.phase, mover, *returns]))
    if table.recall and table.recall.guesses:
        revision += f"-{crc32(repr(table.recall.guesses).encode())}"
    return f"{revision}:{seat}:{deadline}:{draft}"
