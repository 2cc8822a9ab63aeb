"""The players' pages. Arbiters rule in the admin site."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import viewer
from accounts.models import User
from accounts.notices.news import note_visit
from core.refusals import Refused
from games.models import Match, Seat
from games.selectors.table import VisibleTable
from games.views.shortcuts import check_visible, own_seat, visible_match
from leagues.disputes import limits
from leagues.disputes.forms import AppealForm, ArbiterForm, DisputeForm, ReportForm, StatementForm
from leagues.disputes.models import Dispute
from leagues.disputes.selectors import access, players
from leagues.disputes.selectors.options import name_in_club
from leagues.disputes.services import disputes
from leagues.disputes.wording import move_in_words

DISPUTES_A_PAGE = 30


@require_safe
@login_required
def mine(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    own = access.disputes_followed_by(user)
    own = own.select_related("match").order_by("-is_open", "-raised_at")
    context = {
        "page": Paginator(own, DISPUTES_A_PAGE).get_page(request.GET.get("page")),
        "to_hand_on": players.disputes_to_hand_on(user),
        "has_desk": access.is_arbiter(user),
    }
    return render(request, "disputes/mine.html", context)


@require_safe
def of_match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match = visible_match(request, match_id)
    context = _about(request, match) | {"disputes": match.disputes.all()}
    return render(request, "disputes/of_match.html", context)


@login_required
def raise_dispute(request: HttpRequest, match_id: UUID) -> HttpResponse:
    seat = own_seat(request, match_id)
    form = _form_to_raise(request, seat)
    if form.is_valid():
        try:
            raised = disputes.raise_dispute(seat=seat, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Your dispute is raised. The other players can answer."))
            return redirect(raised)
    return render(request, "disputes/raise.html", _about(request, seat.match) | {"form": form})


@require_safe
def dispute(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    if user := viewer(request):
        note_visit(user, request.path)
    return _render_dispute(request, _visible_dispute(request, dispute_id))


@require_POST
def answer(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute, form = _visible_dispute(request, dispute_id), StatementForm(request.POST)
    seat = _seat(request, dispute)
    if form.is_valid():
        try:
            disputes.answer(dispute=dispute, seat=seat, by=_user(request), **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Your statement is added."))
            return redirect(dispute)
    return _render_dispute(request, dispute, statement_form=form)


@require_POST
def appeal(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute = _visible_dispute(request, dispute_id)
    seat, form = _seat(request, dispute), AppealForm(request.POST, auto_id="appeal_%s")
    if form.is_valid():
        try:
            made = disputes.appeal(
                dispute=dispute, seat=seat, by=_user(request), **form.cleaned_data
            )
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Your appeal is made. Somebody else will hear it."))
            return redirect(made)
    return _render_dispute(request, dispute, appeal_form=form)


@require_POST
def name_arbiter(request: HttpRequest, dispute_id: UUID) -> HttpResponse:
    dispute, user = _visible_dispute(request, dispute_id), _user(request)
    if not access.may_name_an_arbiter(user, dispute):
        raise PermissionDenied(_("It is not for you to name who hears this dispute."))
    form = ArbiterForm(request.POST, dispute=dispute)
    if form.is_valid():
        try:
            disputes.name_arbiter(dispute=dispute, by=user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            name = name_in_club(form.cleaned_data["arbiter"])
            messages.success(request, _("%(arbiter)s is asked to hear it.") % {"arbiter": name})
            return redirect(dispute)
    return _render_dispute(request, dispute, arbiter_form=form)


def _visible_dispute(request: HttpRequest, dispute_id: UUID) -> Dispute:
    dispute = get_object_or_404(Dispute.objects.select_related("match"), pk=dispute_id)
    check_visible(request, dispute.match)
    return dispute


def _render_dispute(request: HttpRequest, dispute: Dispute, **refused: Form) -> HttpResponse:
    """A refused form is shown again even if it is now too late for it, so that no text is lost."""
    user, table = viewer(request), VisibleTable(dispute.match, viewer(request))
    seat = players.seat_to_speak_for(dispute, user) if user else None
    appeal_by = disputes.last_moment_to_appeal(dispute)
    known = players.moves_known_at(dispute.match, seat if table.you else None)
    moves = players.outlines_of(known.filter(disputes=dispute))
    position = seat.position if seat else None
    context = {
        "dispute": dispute,
        "table": table,
        "move": move_in_words(moves[0], table.names, position) if moves else "",
        "rulings": dispute.rulings.select_related("arbiter", "reversal"),
        "appeal": Dispute.objects.filter(appeal_of=dispute).first(),
        "appeal_by": appeal_by,
        "arbiters": access.arbiters_of(dispute),
        "needs_an_arbiter": access.needs_an_arbiter(dispute),
    }
    if user:
        context["may_read"] = players.may_read_statements(user, dispute)
        context["hears_it"] = access.disputes_heard_by(user).filter(pk=dispute.pk).exists()
        if access.may_name_an_arbiter(user, dispute):
            context["arbiter_form"] = ArbiterForm(dispute=dispute)
    if seat and dispute.is_open:
        context["statement_form"] = StatementForm()
    if seat and appeal_by and timezone.now() <= appeal_by:
        context["appeal_form"] = AppealForm(auto_id="appeal_%s")
    return render(request, "disputes/dispute.html", context | refused)


def _form_to_raise(request: HttpRequest, seat: Seat) -> Form:
    data = request.POST or None
    if "message" not in request.GET:
        return DisputeForm(data, seat=seat, initial={"move": request.GET.get("move")})
    try:
        message = get_object_or_404(seat.match.messages, pk=request.GET["message"])
    except ValueError:
        raise Http404 from None
    return ReportForm(data, message=message)


def _about(request: HttpRequest, match: Match) -> dict[str, object]:
    raise_by = disputes.last_moment_to_raise(match)
    return {
        "table": VisibleTable(match, viewer(request)),
        "raise_by": raise_by,
        "too_late": raise_by is not None and timezone.now() > raise_by,
        "days": limits.RAISE_WITHIN.days,
    }


def _user(request: HttpRequest) -> User:
    if user := viewer(request):
        return user
    raise PermissionDenied(_("Please sign in first."))


def _seat(request: HttpRequest, dispute: Dispute) -> Seat:
    if seat := players.seat_to_speak_for(dispute, _user(request)):
        return seat
    raise PermissionDenied(_("You have no seat in this match."))
