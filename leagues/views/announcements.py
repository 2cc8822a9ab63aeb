"""A club's announcements: reading them, and writing one by way of a preview."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import viewer
from accounts.notices.news import note_visit
from core.refusals import Refused
from leagues import limits
from leagues.forms.announcements import AnnouncementForm
from leagues.selectors.announcements import announcements_left, announcements_of, audience_of
from leagues.selectors.clubs import unreachable
from leagues.services import announcements
from leagues.views.shortcuts import organised_club, own_member, visible_club

ANNOUNCEMENTS_A_PAGE = 10


@require_safe
def announcement_list(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = visible_club(request, club_id)
    if user := viewer(request):
        note_visit(user, request.path)
    page = Paginator(announcements_of(club), ANNOUNCEMENTS_A_PAGE).get_page(request.GET.get("page"))
    context = {"club": club, "page": page, "you": own_member(request, club)}
    return render(request, "leagues/announcements/list.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def write(request: HttpRequest, club_id: UUID, announcement_id: int | None = None) -> HttpResponse:
    """With an id, it corrects that announcement."""
    club = organised_club(request, club_id)
    author = club.members.get(user=viewer(request))
    shown = club.announcements.filter(is_hidden=False)
    old = get_object_or_404(shown, pk=announcement_id) if announcement_id else None
    if old and old.withdrawn_at and request.method != "POST":
        messages.error(request, _("That announcement has just been corrected or withdrawn."))
        return redirect(old)
    form = AnnouncementForm(
        request.POST or None, author=author, old=old, initial={"to": request.GET.get("to")}
    )
    context = {"club": club, "form": form, "old": old, "limit": limits.MAX_ANNOUNCEMENTS_A_DAY}
    if form.is_valid() and "send" in request.POST:
        try:
            sent = announcements.announce(draft=form.draft(), instead_of=old)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("The announcement is on its way."))
            return redirect(sent)
    elif form.is_valid() and "change" not in request.POST:
        audience = audience_of(draft := form.draft())
        missed = unreachable(audience)
        context |= {
            "draft": draft,
            "size": len(audience),
            "reached": len(audience) - len(missed),
            "missed": missed,
        }
    return render(
        request, "leagues/announcements/write.html", context | {"left": announcements_left(club)}
    )


@require_POST
def pin(request: HttpRequest, club_id: UUID, announcement_id: int) -> HttpResponse:
    club = organised_club(request, club_id)
    announcement = get_object_or_404(club.announcements, pk=announcement_id)
    announcements.set_pinned(announcement=announcement, is_pinned="pinned" in request.POST)
    return redirect(announcement)


@require_POST
def withdraw(request: HttpRequest, club_id: UUID, announcement_id: int) -> HttpResponse:
    club = organised_club(request, club_id)
    announcement = get_object_or_404(club.announcements, pk=announcement_id)
    announcements.withdraw(announcement=announcement)
    messages.success(request, _("The announcement is withdrawn."))
    return redirect(announcement)
