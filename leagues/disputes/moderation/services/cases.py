"""Bringing something before an arbiter: by a report, on their own motion, or by an appeal."""

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Conflict, LimitReached
from leagues.disputes import limits
from leagues.disputes.moderation.models import Appeal, Case, ConductRuling, Report
from leagues.disputes.moderation.notices import ask_to_hear
from leagues.disputes.moderation.selectors.access import cases_heard_by
from leagues.disputes.moderation.selectors.subjects import cases_like, copy_of


@transaction.atomic
def file_report(*, about: Case, reporter: User | None, text: str = "", email: str = "") -> Report:
    """It joins the open case about the same thing. Sent twice by one person, it exists once."""
    case = cases_like(about).filter(is_open=True).select_for_update(no_key=True).first()
    if case is None:
        case = about
        case.is_open = True
        case.save()
    elif reporter and (twin := case.reports.filter(reporter=reporter, text=text).first()):
        return twin
    elif case.reports.count() >= limits.MAX_REPORTS_A_CASE:
        raise LimitReached(
            _("This has been reported %(limit)s times already, and an arbiter will look at it.")
            % {"limit": limits.MAX_REPORTS_A_CASE}
        )
    report = case.reports.create(
        copy=copy_of(case),
        text=text,
        reporter=reporter,
        email=email,
        language=translation.get_language() or "",
    )
    ask_to_hear(case)
    return report


@transaction.atomic
def take_up(*, about: Case, arbiter: User) -> Case:
    """The case in which to rule on something that nobody needs to have reported."""
    case = cases_like(about).filter(rulings=None).first()
    if case is None:
        case = about
        case.save()
    if not cases_heard_by(arbiter).filter(pk=case.pk).exists():
        raise Conflict(_("It is not for you to rule on this case."))
    return case


@transaction.atomic
def appeal(*, ruling: ConductRuling, text: str) -> Appeal:
    """There is no deadline, since somebody without mail may learn of a ruling late."""
    case = Case.objects.select_for_update(no_key=True).get(pk=ruling.case_id)
    if made := Appeal.objects.filter(ruling=ruling).first():
        if made.text == text:
            return made
        raise Conflict(_("A ruling can be appealed only once."))
    if not case.rulings.standing().filter(pk=ruling.pk).exists():
        raise Conflict(_("That ruling no longer stands."))
    made = Appeal.objects.create(ruling=ruling, text=text)
    ask_to_hear(case, made.pk)
    return made
