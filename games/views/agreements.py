"""Proposing something to the other seats, and answering them."""

from datetime import timedelta
from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from core.shortcuts import HtmxRequest
from games.selectors.agreements import Motion
from games.services import agreements
from games.views.table import act


class ProposalForm(forms.Form):
    motion = forms.TypedChoiceField(
        choices=[(each.value, each.value) for each in Motion], coerce=Motion
    )
    about = forms.IntegerField(required=False)
    length = forms.DurationField(required=False)

    def clean_length(self) -> timedelta:
        return self.cleaned_data["length"] or timedelta()


class AnswerForm(forms.Form):
    number = forms.IntegerField()
    agree = forms.BooleanField(required=False)


@require_POST
def propose(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    return act(request, match_id, agreements.propose, ProposalForm(request.POST))


@require_POST
def answer(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    return act(request, match_id, agreements.answer, AnswerForm(request.POST))
