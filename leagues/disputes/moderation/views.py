"""Reporting, and what the reporter and the person ruled on are told. None needs a session."""

from typing import Any
from uuid import UUID

from allauth.core import ratelimit
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import viewer
from accounts.models import User
from accounts.notices.news import note_visit
from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from games.models import Match
from games.views.shortcuts import visible_match
from leagues.disputes.moderation.forms import AppealForm, ReportForm, SubjectForm
from leagues.disputes.moderation.models import Case, ConductRuling, Report
from leagues.disputes.moderation.selectors import subjects
from leagues.disputes.moderation.selectors.access import may_take_up
from leagues.disputes.moderation.services import cases
from leagues.disputes.moderation.wording import outcome_in_words
from leagues.selectors.announcements import announcements_of
from leagues.selectors.suspensions import consequences_for_the_suspended
from leagues.views.shortcuts import visible_club


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest) -> HttpResponse:
    """Without a subject, it helps to find one."""
    link = SubjectForm(request.GET)
    if not link.is_valid():
        raise Http404
    given = link.cleaned_data
    match = visible_match(request, given["match"]) if given["match"] else None
    about = _subject(request, match, given)
    if about is None:
        seats = match.seats.filter(player__is_active=True) if match else None
        return render(request, "moderation/choose.html", {"match": match, "seats": seats})
    reporter, status = viewer(request), 200
    may_rule = reporter is not None and may_take_up(reporter, about)
    if reporter and may_rule and "take_up" in request.POST:
        with refusals_as_messages(request):
            return redirect(cases.take_up(about=about, arbiter=reporter))
        return redirect(request.get_full_path())
    form = ReportForm(request.POST if request.method == "POST" else None, reporter=reporter)
    if form.is_valid():
        if ratelimit.consume(request, action="report" if reporter else "report_by_stranger"):
            try:
                return redirect(
                    cases.file_report(about=about, reporter=reporter, **form.cleaned_data)
                )
            except Refused as refusal:
                form.add_error(None, refusal.message)
        else:
            status = 429
            form.add_error(None, _("You have sent many reports. Please try again in an hour."))
    context = {
        "about": about,
        "copy": subjects.copy_of(about),
        "form": form,
        "may_rule": may_rule,
        "is_seated": match and reporter and match.seats.filter(player=reporter).exists(),
    }
    return render(request, "moderation/report.html", context, status=status)


@never_cache
@require_safe
def outcome(request: HttpRequest, report_id: UUID) -> HttpResponse:
    made = get_object_or_404(Report, pk=report_id)
    _note_visit(request)
    context = {"report": made, "outcome": outcome_in_words(made.case)}
    return render(request, "moderation/outcome.html", context)


@never_cache
@require_safe
def rulings(request: HttpRequest, key: str) -> HttpResponse:
    _note_visit(request)
    return _render_rulings(request, get_object_or_404(Case, key=key))


@require_POST
def appeal(request: HttpRequest, key: str, ruling_id: int) -> HttpResponse:
    ruling = get_object_or_404(ConductRuling, case__key=key, pk=ruling_id)
    form = AppealForm(request.POST, auto_id=f"appeal_{ruling.pk}_%s")
    if form.is_valid():
        try:
            cases.appeal(ruling=ruling, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Your appeal is made. Its answer will be on this page."))
            return redirect(ruling.case.rulings_path)
    return _render_rulings(request, ruling.case, {ruling: form})


def _subject(request: HttpRequest, match: Match | None, given: dict[str, Any]) -> Case | None:
    """Only what the visitor can see can be reported."""
    if match and given["message"] is not None:
        shown = match.messages.filter(is_hidden=False)
        return subjects.about_message(get_object_or_404(shown, pk=given["message"]))
    if match and given["seat"] is not None:
        players = User.objects.filter(seats__match=match, seats__position=given["seat"])
        return subjects.about_name(get_object_or_404(players))
    if given["player"]:
        return subjects.about_name(get_object_or_404(User, public_id=given["player"]))
    if not given["club"]:
        return None
    club = visible_club(request, given["club"])
    if given["announcement"] is None:
        return subjects.about_club(club)
    announcement = get_object_or_404(announcements_of(club), pk=given["announcement"])
    return subjects.about_announcement(announcement)


def _note_visit(request: HttpRequest) -> None:
    if user := viewer(request):
        note_visit(user, request.path)


def _render_rulings(
    request: HttpRequest, case: Case, refused: dict[ConductRuling, AppealForm] | None = None
) -> HttpResponse:
    """A refused appeal is shown again even if it is too late for it, so that no text is lost."""
    measures = case.rulings.filter(reverses=None).exclude(kind=ConductRuling.Kind.DISMISS)
    forms = {
        ruling: AppealForm(auto_id=f"appeal_{ruling.pk}_%s")
        for ruling in measures.filter(reversal=None, appeal=None)
    } | (refused or {})
    rows = [(ruling, _what_follows(ruling), forms.get(ruling)) for ruling in measures.reverse()]
    if not rows:
        raise Http404
    return render(request, "moderation/rulings.html", {"case": case, "rulings": rows})


def _what_follows(ruling: ConductRuling) -> list[str]:
    match ruling.kind:
        case ConductRuling.Kind.SUSPEND:
            return consequences_for_the_suspended(ruling.params)
        case ConductRuling.Kind.RESET_NAME:
            return [_("You can choose another name in your account’s settings.")]
    return []
