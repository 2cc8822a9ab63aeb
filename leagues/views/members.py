"""The organisers' list of members, and what they can do for each."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from core.refusals import Refused
from core.shortcuts import refusals_as_messages
from leagues.forms.clubs import MemberForm, SearchForm
from leagues.models import Member
from leagues.selectors.clubs import find_members, members_with_links, personal_path, unreachable
from leagues.services import links, members, merging
from leagues.views.shortcuts import organised_club, own_member

MEMBERS_A_PAGE = 50
LINKS_A_SHEET = 60


@never_cache
def member_list(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club = organised_club(request, club_id)
    form, search = MemberForm(request.POST or None), SearchForm(request.GET)
    if form.is_valid():
        name, email = form.cleaned_data["name"], form.cleaned_data["email"]
        try:
            (added,) = members.add_members(club=club, people=[(name, email)])
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            report_new_member(request, added)
            return redirect("leagues:members", club_id)
    former = "former" in request.GET
    found = find_members(club, search.text()).filter(left_at__isnull=not former)
    page = Paginator(found, MEMBERS_A_PAGE).get_page(request.GET.get("page"))
    context = {"club": club, "form": form, "search": search, "former": former, "page": page}
    context["unreachable"] = [] if former else unreachable(list(page))
    return render(request, "leagues/clubs/members.html", context)


@never_cache
def member(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    form = MemberForm(request.POST or None, initial={"name": member.name, "email": member.email})
    if form.is_valid():
        with refusals_as_messages(request):
            members.change_member(member=member, **form.cleaned_data)
            messages.success(request, _("The changes are saved."))
        return _back_to(request, member)
    path = personal_path(member)
    context = {"club": member.club, "member": member, "form": form, "path": path}
    return render(request, "leagues/clubs/member.html", context)


@require_POST
def remove(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    with refusals_as_messages(request):
        members.remove_member(member=member)
        messages.success(request, _("%(name)s is no longer a member.") % {"name": member})
    return _back_to(request, member)


@require_POST
def readmit(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    with refusals_as_messages(request):
        members.readmit_member(member=member)
        messages.success(request, _("%(name)s is a member again.") % {"name": member})
    return _back_to(request, member)


@require_POST
def set_organiser(
    request: HttpRequest, club_id: UUID, member_id: int, is_organiser: bool
) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    with refusals_as_messages(request):
        members.set_organiser(member=member, is_organiser=is_organiser)
        messages.success(request, _("The changes are saved."))
    return _back_to(request, member)


@require_POST
def set_arbiter(
    request: HttpRequest, club_id: UUID, member_id: int, is_arbiter: bool
) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    with refusals_as_messages(request):
        members.set_arbiter(member=member, is_arbiter=is_arbiter)
        messages.success(request, _("The changes are saved."))
    return _back_to(request, member)


@require_POST
def replace_link(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    with refusals_as_messages(request):
        links.replace_link(member=member)
        messages.success(request, _("%(name)s has a new link. Pass it on.") % {"name": member})
    return _back_to(request, member)


@require_POST
def mail_link(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    with refusals_as_messages(request):
        links.mail_link(member=member)
        messages.success(request, _("The link is on its way to %(to)s.") % {"to": member.email})
    return _back_to(request, member)


@require_safe
def choose_duplicate(request: HttpRequest, club_id: UUID, member_id: int) -> HttpResponse:
    member, search = _organised_member(request, club_id, member_id), SearchForm(request.GET)
    others = find_members(member.club, search.text()).exclude(pk=member.pk)
    page = Paginator(others, MEMBERS_A_PAGE).get_page(request.GET.get("page"))
    context = {"club": member.club, "member": member, "search": search, "page": page}
    return render(request, "leagues/clubs/duplicates.html", context)


def merge(request: HttpRequest, club_id: UUID, member_id: int, duplicate_id: int) -> HttpResponse:
    member = _organised_member(request, club_id, member_id)
    duplicate = get_object_or_404(member.club.members.exclude(pk=member.pk), pk=duplicate_id)
    if request.method == "POST":
        with refusals_as_messages(request):
            merging.merge_members(member=member, duplicate=duplicate)
            messages.success(request, _("The two are now one member."))
        return _back_to(request, member)
    holder = merging.surviving_holder(member, duplicate)
    context = {"club": member.club, "member": member, "duplicate": duplicate, "holder": holder}
    return render(request, "leagues/clubs/merge.html", context)


@never_cache
@require_safe
def link_sheet(request: HttpRequest, club_id: UUID) -> HttpResponse:
    club, everybody = organised_club(request, club_id), "all" in request.GET
    linked = members_with_links().filter(club=club)
    linked = linked if everybody else linked.filter(email="")
    page = Paginator(linked, LINKS_A_SHEET).get_page(request.GET.get("page"))
    context = {"club": club, "everybody": everybody, "page": page}
    return render(request, "leagues/clubs/link_sheet.html", context)


def report_new_member(request: HttpRequest, member: Member) -> None:
    messages.success(request, _("%(name)s is now a member.") % {"name": member})
    if member.namesake:
        messages.info(request, _("Another member has that name. You can merge the two."))


def _organised_member(request: HttpRequest, club_id: UUID, member_id: int) -> Member:
    return get_object_or_404(organised_club(request, club_id).members, pk=member_id)


def _back_to(request: HttpRequest, member: Member) -> HttpResponse:
    """The member's page, unless the organiser has just given up the right to see it."""
    own = own_member(request, member.club)
    if own and own.is_organiser:
        return redirect("leagues:member", member.club_id, member.pk)
    return redirect("leagues:clubs")
