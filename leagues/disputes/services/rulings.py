"""Making a ruling and reversing one. Both only add rows."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict, Refused
from games.models import Event, Match
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.notices import tell_of_ruling
from leagues.disputes.selectors.access import disputes_heard_by
from leagues.disputes.selectors.decisions import is_decided
from leagues.disputes.services import measures
from leagues.disputes.services.locking import locked_case, log


def rule(
    *, dispute: Dispute, arbiter: User, measure: measures.Measure, reason: str, seen: int
) -> Ruling:
    """`seen` is how many rulings on the match the arbiter knew of, so none is made twice."""
    with locked_case(dispute.match_id):
        dispute = _to_be_ruled_on(dispute, arbiter, reason, seen)
        if measure.player == arbiter:
            raise ActionRefused(_("You cannot seat yourself at a match that you rule on."))
        params = measures.carry_out(dispute.match, measure)
        return _record(
            Ruling(
                dispute=dispute, arbiter=arbiter, kind=measure.kind, params=params, reason=reason
            )
        )


def reverse(*, dispute: Dispute, arbiter: User, ruling: Ruling, reason: str, seen: int) -> Ruling:
    """Undo a ruling on this dispute, or on the one that it appeals against."""
    with locked_case(dispute.match_id):
        dispute = _to_be_ruled_on(dispute, arbiter, reason, seen)
        if ruling not in reversible_rulings(dispute):
            raise Conflict(_("That ruling cannot be reversed here."))
        _undo(ruling)
        about = {"kind": ruling.kind, "params": ruling.params}
        return _record(
            Ruling(dispute=dispute, arbiter=arbiter, reverses=ruling, reason=reason, **about)
        )


def rulings_so_far(dispute: Dispute) -> int:
    return Ruling.objects.filter(dispute__match=dispute.match_id).count()


def reversible_rulings(dispute: Dispute) -> list[Ruling]:
    """Those that it is for this dispute's arbiter to reverse, if there is no obstacle."""
    heard = [dispute.pk, dispute.appeal_of_id]
    return list(Ruling.objects.filter(dispute__in=heard, reverses=None, reversal=None))


def obstacle_to_reversing(ruling: Ruling) -> str:
    """Why it cannot be undone now, or nothing. It is tried and rolled back, like a preview."""
    try:
        with transaction.atomic():
            with locked_case(ruling.dispute.match_id):
                _undo(ruling)
            transaction.set_rollback(True)
    except Refused as refusal:
        return refusal.message
    return ""


def _undo(ruling: Ruling) -> None:
    match = Match.objects.get(pk=ruling.dispute.match_id)
    standing = Ruling.objects.filter(dispute__match=match, reverses=None, reversal=None)
    subject = measures.subject_of(match, ruling.kind, ruling.params)
    if subject and any(
        measures.subject_of(match, later.kind, later.params) == subject
        for later in standing.filter(pk__gt=ruling.pk)
    ):
        raise Conflict(_("A later ruling builds on this one, and has to be reversed first."))
    measures.undo(match, ruling.kind, ruling.params)


def _to_be_ruled_on(dispute: Dispute, arbiter: User, reason: str, seen: int) -> Dispute:
    current = disputes_heard_by(arbiter).filter(pk=dispute.pk).first()
    if current is None:
        raise Conflict(_("It is not for you to rule on this dispute."))
    if Dispute.objects.filter(appeal_of=current).exists():
        raise Conflict(_("This dispute has been appealed, and is ruled on there."))
    if rulings_so_far(current) != seen:
        raise Conflict(_("A ruling on this match has just been made. Please look at it first."))
    if not reason.strip():
        raise ActionRefused(_("A ruling needs a reason."))
    return current


def _record(ruling: Ruling) -> Ruling:
    ruling.save()
    dispute = ruling.dispute
    dispute.is_open = not is_decided(dispute)
    dispute.save(update_fields=["is_open"])
    told = {name: value for name, value in ruling.particulars.items() if not name.endswith("_id")}
    log(
        dispute.match_id,
        Event.Kind.RULING,
        dispute=str(dispute.id),
        settled=not dispute.is_open,
        ruling=ruling.kind,
        reversal=ruling.reverses_id is not None,
        reason=ruling.reason,
        arbiter=ruling.arbiter.name,
        **told,
    )
    tell_of_ruling(ruling)
    return ruling
