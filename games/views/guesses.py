from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from core.refusals import Refused
from games.services.guesses import set_guess
from games.views.shortcuts import own_seat

PLAIN_TEXT = "text/plain; charset=utf-8"


class GuessForm(forms.Form):
    round_key = forms.CharField(max_length=50)
    version = forms.IntegerField(min_value=0)
    place = forms.CharField(max_length=20)
    value = forms.IntegerField(min_value=0, required=False)


@require_POST
def guess(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """For a game's script, which shows the sentence of a refusal beside the board."""
    seat = own_seat(request, match_id)
    form = GuessForm(request.POST)
    if not form.is_valid():
        return HttpResponse(_("That guess could not be read."), PLAIN_TEXT, status=400)
    try:
        set_guess(seat=seat, **form.cleaned_data)
    except Refused as refusal:
        return HttpResponse(refusal.message, PLAIN_TEXT, status=409)
    return HttpResponse(status=204)
