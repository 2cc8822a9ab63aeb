"""Ruling in a case, reversing a ruling, and dismissing an appeal against one."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict
from leagues.disputes.moderation.models import Appeal, Case, ConductRuling, Report
from leagues.disputes.moderation.notices import tell_of_ruling, tell_reporters
from leagues.disputes.moderation.selectors import access
from leagues.disputes.moderation.services import measures

Kind = ConductRuling.Kind


def rule(
    *, case: Case, arbiter: User, measure: measures.Measure, reason: str, seen: int
) -> ConductRuling:
    """`seen` is how many rulings in the case the arbiter knew of, so none is made twice."""
    with _locked(case, arbiter, reason, seen) as ruling:
        case = ruling.case
        if measure.kind not in access.kinds_open_to(arbiter, case):
            raise Conflict(_("This ruling cannot be made in this case."))
        ruling.kind = measure.kind
        ruling.until = ruling.at + measure.time if measure.time else None
        ruling.params = measures.carry_out(case, measure, until=ruling.until)
        ruling.save()
        if measure.kind != Kind.DISMISS:  # Nobody hears of a report that came to nothing.
            tell_of_ruling(ruling)
        gathered = _gather_reports(ruling) if measure.kind == Kind.HIDE else 0
        if case.is_open or gathered:
            case.is_open = False
            case.save(update_fields=["is_open"])
            tell_reporters(case)
        return ruling


def reverse(*, ruling: ConductRuling, arbiter: User, reason: str, seen: int) -> ConductRuling:
    """It also answers an appeal against that ruling."""
    with _locked(ruling.case, arbiter, reason, seen) as reversal:
        if not access.rulings_reviewed_by(arbiter).standing().filter(pk=ruling.pk).exists():
            raise Conflict(_("That ruling cannot be reversed here."))
        measures.undo(reversal.case, ruling)
        reversal.reverses, reversal.is_site_wide = ruling, ruling.is_site_wide
        reversal.kind, reversal.until, reversal.params = ruling.kind, ruling.until, ruling.params
        return _answer(ruling, reversal)


def dismiss_appeal(
    *, ruling: ConductRuling, arbiter: User, reason: str, seen: int
) -> ConductRuling:
    with _locked(ruling.case, arbiter, reason, seen) as dismissal:
        if not access.appeals_heard_by(arbiter).filter(ruling=ruling).exists():
            raise Conflict(_("There is no appeal against that ruling for you to hear."))
        dismissal.kind, dismissal.params = Kind.DISMISS, {"appeal": True}
        return _answer(ruling, dismissal)


@contextmanager
def _locked(case: Case, arbiter: User, reason: str, seen: int) -> Iterator[ConductRuling]:
    """Lock the case, before any user or club, and hand out the draft of its next ruling."""
    with transaction.atomic():
        case = Case.objects.select_for_update(no_key=True).get(pk=case.pk)
        if not access.cases_heard_by(arbiter).filter(pk=case.pk).exists():
            raise Conflict(_("It is not for you to rule on this case."))
        if case.rulings.count() != seen:
            raise Conflict(_("A ruling in this case has just been made. Please look at it first."))
        if not reason.strip():
            raise ActionRefused(_("A ruling needs a reason."))
        yield ConductRuling(
            case=case, arbiter=arbiter, is_site_wide=arbiter.is_superuser, reason=reason
        )


def _gather_reports(hiding: ConductRuling) -> int:
    """Open reports of the other messages that it hides join its case, and share its outcome."""
    heard = access.cases_heard_by(hiding.arbiter).exclude(pk=hiding.case_id)
    alike = Case.objects.filter(is_open=True, message__in=hiding.params.get("messages", ()))
    # One that another arbiter is ruling on at this moment is left to them.
    others = list(alike.filter(pk__in=heard).select_for_update(no_key=True, skip_locked=True))
    Case.objects.filter(pk__in=[each.pk for each in others]).update(is_open=False)
    return Report.objects.filter(case__in=others).update(case=hiding.case)


def _answer(ruling: ConductRuling, answer: ConductRuling) -> ConductRuling:
    answer.save()
    Appeal.objects.filter(ruling=ruling, answer=None).update(answer=answer)
    tell_of_ruling(answer)
    return answer
