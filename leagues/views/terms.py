"""A league's terms, and a member's way in and out."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from core.shortcuts import refusals_as_messages
from leagues import match_length
from leagues.models import Matchday
from leagues.services import entries
from leagues.standings.figures import FIRST_PLACE
from leagues.views.shortcuts import own_member, visible_league


def terms(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = visible_league(request, league_id)
    context = {
        "league": league,
        "matchdays": league.matchdays.all(),
        "estimate": match_length.estimate(league),
        "first_place": FIRST_PLACE,
    }
    return render(request, "leagues/terms/terms.html", context)


@require_POST
def enter(request: HttpRequest, league_id: UUID) -> HttpResponse:
    league = visible_league(request, league_id)
    member = own_member(request, league.club)
    if member is None:
        raise PermissionDenied(_("Only the club’s members can enter its leagues."))
    with refusals_as_messages(request):
        league = entries.enter_oneself(league=league, member=member)
        messages.success(request, _("You are in. Good luck!"))
    return redirect(league)


def withdraw(request: HttpRequest, league_id: UUID, entry_id: int) -> HttpResponse:
    """An entrant may withdraw themselves, and an organiser anybody."""
    league = visible_league(request, league_id)
    member = own_member(request, league.club)
    entry = league.entries.filter(pk=entry_id, withdrawn_at=None).first()
    is_own = member is not None and entry is not None and entry.member_id == member.pk
    if member is None or (entry and not is_own and not member.is_organiser):
        raise PermissionDenied(_("Only the entrant or an organiser can do that."))
    back = redirect("leagues:entrants", league.id) if member.is_organiser else redirect(league)
    if entry is None:  # Gone already, as after a double click.
        return back
    if request.method == "POST":
        with refusals_as_messages(request):
            entries.withdraw(entry=entry)
            messages.success(request, _("%(name)s has withdrawn.") % {"name": entry})
        if league.season and not league.season.leagues.contains(league):  # Merged into another.
            return redirect(league.season.series)
        return back
    context = {
        "league": league,
        "entry": entry,
        "back": back.url,
        "has_played": entry.attendances.filter(matchday__status__in=Matchday.PLAYED).exists(),
    }
    return render(request, "leagues/terms/withdraw.html", context)
