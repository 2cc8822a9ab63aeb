"""Naming the venue of one matchday."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from core.shortcuts import local_path, refusals_as_messages
from leagues.forms.matchdays import VenueForm
from leagues.selectors.league_desk import entrants_to_telephone
from leagues.services import venues
from leagues.views.matchday_pages import render_page
from leagues.views.shortcuts import organised_matchday


def name_venue(request: HttpRequest, league_id: UUID, number: int) -> HttpResponse:
    matchday = organised_matchday(request, league_id, number)
    back = local_path(request.GET.get("next", "")) or reverse("leagues:desk", args=[league_id])
    form = VenueForm(request.POST or None, initial={"venue": matchday.venue})
    with refusals_as_messages(request):
        venues.check_not_over(matchday)
        if not form.is_valid():
            to_call = entrants_to_telephone(matchday.league)
            return render_page(
                request, matchday, "name_venue.html", form=form, to_call=to_call, back=back
            )
        venues.name_venue(matchday=matchday, venue=form.cleaned_data["venue"])
        messages.success(request, _("The changes are saved."))
    return redirect(back)
