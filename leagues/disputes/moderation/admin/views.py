"""A case's page, and ruling in it. Each finds the case among those that its user hears."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from core.refusals import Refused
from leagues.disputes.admin.views import arbiter_of
from leagues.disputes.moderation.admin.forms import ConductReasonForm, MeasureForm
from leagues.disputes.moderation.models import Case, ConductRuling
from leagues.disputes.moderation.selectors import access
from leagues.disputes.moderation.selectors.people import on_record, people_known_to
from leagues.disputes.moderation.selectors.subjects import copy_of
from leagues.disputes.moderation.services import rulings
from leagues.disputes.moderation.wording import conduct_ruling_in_words, consequences_of
from leagues.disputes.selectors.access import disputes_heard_by

#: So many messages are shown on either side of a reported one.
CONTEXT = 10


@require_safe
def case(request: HttpRequest, object_id: UUID) -> HttpResponse:
    case, arbiter = _case_or_404(request, object_id), arbiter_of(request)
    reports = list(case.reports.select_related("reporter"))
    reviewed = access.rulings_reviewed_by(arbiter).filter(case=case)
    alike = {"person": case.person} if case.person else {"club": case.club, "person": None}
    context = {
        "case": case,
        "copies": list(dict.fromkeys(report.copy for report in reports)) or [copy_of(case)],
        "reports": reports,
        "known": people_known_to(arbiter).filter(reports__case=case),
        "kinds": access.kinds_open_to(arbiter, case),
        "rulings": case.rulings.select_related("arbiter", "reversal", "appeal"),
        "reviewed": reviewed,
        "reversible": reviewed.standing(),
        "appeals": access.appeals_heard_by(arbiter).filter(ruling__case=case),
        "others": on_record(access.cases_heard_by(arbiter)).filter(**alike).exclude(pk=case.pk),
    }
    if message := case.message:
        chat = message.match.messages
        before = chat.filter(pk__lt=message.pk).reverse()[:CONTEXT]
        context["chat"] = [*reversed(before), *chat.filter(pk__gte=message.pk)[: CONTEXT + 1]]
        context["disputes"] = disputes_heard_by(arbiter).filter(match=message.match, is_open=True)
    return render(request, "admin/moderation/case/case.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def rule(request: HttpRequest, object_id: UUID, kind: str) -> HttpResponse:
    case = _case_or_404(request, object_id)
    if kind not in ConductRuling.Kind.values:
        raise Http404
    form = MeasureForm(request.POST or None, case=case, kind=ConductRuling.Kind(kind))

    def make(**given: Any) -> ConductRuling:
        return rulings.rule(case=case, measure=form.measure(), **given)

    context = {"title": str(form.kind.label)}
    if form.kind not in access.kinds_open_to(arbiter_of(request), case):
        context["obstacle"] = _("This ruling cannot be made in this case.")
    return _decide(request, case, form, make, context)


@require_http_methods(["GET", "HEAD", "POST"])
def reverse(request: HttpRequest, object_id: UUID, ruling_id: int) -> HttpResponse:
    return _review(request, object_id, ruling_id, rulings.reverse, _("Reverse a ruling"))


@require_http_methods(["GET", "HEAD", "POST"])
def dismiss_appeal(request: HttpRequest, object_id: UUID, ruling_id: int) -> HttpResponse:
    return _review(request, object_id, ruling_id, rulings.dismiss_appeal, _("dismiss the appeal"))


def _case_or_404(request: HttpRequest, object_id: UUID) -> Case:
    return get_object_or_404(access.cases_heard_by(arbiter_of(request)), pk=object_id)


def _review(
    request: HttpRequest,
    object_id: UUID,
    ruling_id: int,
    service: Callable[..., ConductRuling],
    title: str,
) -> HttpResponse:
    case = _case_or_404(request, object_id)
    ruling = get_object_or_404(case.rulings, pk=ruling_id)
    form, context = ConductReasonForm(request.POST or None), {"title": title, "ruling": ruling}
    return _decide(request, case, form, partial(service, ruling=ruling), context)


def _decide(
    request: HttpRequest,
    case: Case,
    form: ConductReasonForm,
    make: Callable[..., ConductRuling],
    context: dict[str, Any],
) -> HttpResponse:
    """A preview makes the ruling and rolls it back, so it meets the same refusals."""
    if form.is_valid():
        given = {name: form.cleaned_data[name] for name in ("reason", "seen")}
        try:
            with transaction.atomic():
                made = make(arbiter=arbiter_of(request), **given)
                if "confirm" in request.POST:
                    messages.success(request, conduct_ruling_in_words(made))
                    return redirect(case)
                sentence = conduct_ruling_in_words(made)
                transaction.set_rollback(True)
            context["preview"] = {"sentence": sentence, "lines": consequences_of(made, case)}
        except Refused as refusal:
            form.add_error(None, refusal.message)
    form.has_seen(case.rulings.count())
    context |= {"case": case, "form": form}
    return render(request, "admin/moderation/case/decide.html", context)
