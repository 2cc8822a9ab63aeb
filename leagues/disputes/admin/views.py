"""A dispute's page, and ruling on it. Each finds the dispute among those that its user hears."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse as url_of
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from core.refusals import Refused
from core.shortcuts import HtmxRequest
from games.models import Round
from games.selectors.table import table_for
from games.services.rulings import note_look
from leagues.disputes.admin.effects import preview_of
from leagues.disputes.admin.forms import ReasonForm, RulingForm, StepForm, kinds_open_to
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors import evidence
from leagues.disputes.selectors.access import disputes_heard_by
from leagues.disputes.selectors.stepper import LOOK_LASTS, stepper_for
from leagues.disputes.services import rulings
from leagues.disputes.services.previews import effect_of

PAGE = "admin/disputes/dispute/case.html"


def arbiter_of(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user


@require_safe
def case(request: HtmxRequest, object_id: UUID) -> HttpResponse:
    dispute = _dispute_or_404(request, object_id)
    context = _board(request, dispute)
    if request.htmx:
        if context["stepper"] is None:  # The look has run out.
            return HttpResponse(headers={"HX-Refresh": "true"})
        return render(request, "admin/disputes/dispute/board.html#frame", context)
    match = dispute.match
    is_appealed = _is_appealed(dispute)
    own = [] if is_appealed else rulings.reversible_rulings(dispute)
    context |= {
        "hearings": [each for each in (dispute.appeal_of, dispute) if each],
        "is_appealed": is_appealed,
        "kinds": kinds_open_to(arbiter_of(request), dispute),
        "rulings": [
            (ruling, rulings.obstacle_to_reversing(ruling) if ruling in own else "")
            for ruling in evidence.rulings_on(match)
        ],
        "reversible": own,
        "outages": evidence.outages_during(match),
        "chat": match.messages.prefetch_related("reports"),
        "incidents": evidence.incidents_of(match),
        "earlier": evidence.earlier_disputes(dispute, arbiter_of(request)),
    }
    return render(request, PAGE, context)


@require_POST
def look(request: HttpRequest, object_id: UUID) -> HttpResponse:
    dispute = _dispute_or_404(request, object_id)
    note_look(match_id=dispute.match_id, user=arbiter_of(request))
    page = url_of(
        "admin:disputes_dispute_change", args=[dispute.pk], query=request.GET, fragment="board"
    )
    return redirect(page)


@require_http_methods(["GET", "HEAD", "POST"])
def rule(request: HttpRequest, object_id: UUID, kind: str) -> HttpResponse:
    dispute = _dispute_or_404(request, object_id)
    if kind not in Ruling.Kind.values:
        raise Http404
    arbiter = arbiter_of(request)
    form = RulingForm(
        request.POST or None, dispute=dispute, kind=Ruling.Kind(kind), arbiter=arbiter
    )
    obstacle = ""
    if form.kind not in kinds_open_to(arbiter, dispute):
        obstacle = _("This ruling cannot be made as the match now stands.")

    def make(**given: Any) -> Ruling:
        return rulings.rule(measure=form.measure(), **given)

    return _decide(request, dispute, form, make, {"kind": form.kind, "obstacle": obstacle})


@require_http_methods(["GET", "HEAD", "POST"])
def reverse(request: HttpRequest, object_id: UUID, ruling_id: int) -> HttpResponse:
    dispute = _dispute_or_404(request, object_id)
    ruling = get_object_or_404(evidence.rulings_on(dispute.match), pk=ruling_id)
    if ruling in rulings.reversible_rulings(dispute):
        obstacle = rulings.obstacle_to_reversing(ruling)
    else:
        obstacle = _("That ruling cannot be reversed here.")

    def make(**given: Any) -> Ruling:
        return rulings.reverse(ruling=ruling, **given)

    form = ReasonForm(request.POST or None)
    return _decide(request, dispute, form, make, {"ruling": ruling, "obstacle": obstacle})


def _dispute_or_404(request: HttpRequest, object_id: UUID) -> Dispute:
    disputes = disputes_heard_by(arbiter_of(request))
    related = disputes.select_related("match__current_round", "club", "seat__player", "move")
    return get_object_or_404(related, pk=object_id)


def _is_appealed(dispute: Dispute) -> bool:
    return Dispute.objects.filter(appeal_of=dispute).exists()


def _board(request: HttpRequest, dispute: Dispute) -> dict[str, Any]:
    form = StepForm(request.GET)
    form.is_valid()
    match, move = dispute.match, dispute.move
    rounds: dict[int | None, Round] = {round_.pk: round_ for round_ in match.rounds.all()}
    chosen = rounds.get(form.cleaned_data.get("round"))
    round_ = chosen or rounds.get(move.round_id if move else match.current_round_id)
    stepper = round_ and stepper_for(
        arbiter=arbiter_of(request),
        round_=round_,
        through=None if chosen else move,
        at=form.cleaned_data.get("move"),
    )
    table = table_for(match_id=match.id, viewer=None)
    return {
        "dispute": dispute,
        "table": table,
        "names": table.names,
        "rounds": rounds.values(),
        "round": round_,
        "query": f"round={chosen.pk}" if chosen else "",
        "stepper": stepper,
        "look_lasts": LOOK_LASTS,
    }


def _decide(
    request: HttpRequest,
    dispute: Dispute,
    form: ReasonForm,
    make: Callable[..., Ruling],
    context: dict[str, Any],
) -> HttpResponse:
    """Preview the ruling, and make it once the arbiter has confirmed that very effect."""
    preview = position = None
    drafts: list[Ruling] = []
    if form.is_valid():
        given = {
            "dispute": dispute,
            "arbiter": arbiter_of(request),
            "reason": form.cleaned_data["reason"],
            "seen": form.cleaned_data["seen"],
        }
        try:
            effect = effect_of(dispute.match, lambda: drafts.append(make(**given)))
            preview, position = preview_of(effect), effect.position
            if request.POST.get("confirm") == preview.digest:
                make(**given)
                messages.success(request, _("The ruling is made, and shown on the match."))
                return redirect("admin:disputes_dispute_change", dispute.pk)
        except Refused as refusal:
            preview = None
            form.add_error(None, refusal.message)
    form.has_seen(rulings.rulings_so_far(dispute))
    if _is_appealed(dispute):
        context["obstacle"] = _("This dispute has been appealed, and is ruled on there.")
    context |= {
        "dispute": dispute,
        "form": form,
        "preview": preview,
        "position": position,
        "draft": drafts[0] if drafts else None,
        "has_changed": "confirm" in request.POST,
    }
    return render(request, "admin/disputes/dispute/decide.html", context)
