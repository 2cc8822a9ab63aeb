"""A person's page, and taking up a person, a club or a message that nobody has reported."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from core.refusals import Refused
from games.models import Message
from leagues.disputes.admin.views import arbiter_of
from leagues.disputes.moderation.forms import SubjectForm
from leagues.disputes.moderation.models import Case
from leagues.disputes.moderation.selectors import subjects
from leagues.disputes.moderation.selectors.access import moderates
from leagues.disputes.moderation.selectors.people import people_known_to
from leagues.disputes.moderation.services import cases
from leagues.models import Club


@require_safe
def person(request: HttpRequest, public_id: UUID) -> HttpResponse:
    person = get_object_or_404(people_known_to(arbiter_of(request)), public_id=public_id)
    return render(request, "admin/moderation/case/person.html", {"person": person})


@require_POST
def take_up(request: HttpRequest) -> HttpResponse:
    form, arbiter = SubjectForm(request.GET), arbiter_of(request)
    if not form.is_valid():
        raise Http404
    about = _subject(arbiter, form.cleaned_data)
    if not moderates(arbiter, about.club):
        raise Http404
    try:
        case = cases.take_up(about=about, arbiter=arbiter)
    except Refused as refusal:
        messages.error(request, refusal.message)
        return redirect("admin:disputes_dispute_changelist")
    return redirect(case)


def _subject(arbiter: User, given: dict[str, Any]) -> Case:
    if given["message"] is not None:
        message = get_object_or_404(Message, match=given["match"], pk=given["message"])
        return subjects.about_message(message)
    if not given["player"]:
        return subjects.about_club(get_object_or_404(Club, pk=given["club"]))
    player = get_object_or_404(people_known_to(arbiter), public_id=given["player"])
    club = (
        get_object_or_404(Club, pk=given["club"], members__user=player) if given["club"] else None
    )
    return Case(subject=Case.Subject.PLAYER, person=player, club=club)
