"""Notices about a case: to those who hear it, those whom it concerns, and those who reported it."""

from collections.abc import Iterable, Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.mail import queue_mail
from accounts.mail.facts import Facts, facts_for
from accounts.mail.readers import Reader, confirmed_address
from accounts.models import Mail, MailKind, Notice, User
from accounts.notices import Message, notice_kind, notify
from accounts.notices.waiting import Need, Waiting
from leagues.disputes.moderation.models import Case, ConductRuling, Report
from leagues.disputes.moderation.selectors.access import arbiters_of, cases_waiting_for
from leagues.disputes.moderation.wording import outcome_in_words, ruling_with_reason
from leagues.disputes.selectors.access import is_arbiter


def ask_to_hear(case: Case, occasion: object = "") -> None:
    _tell(arbiters_of(case), "case", case.pk, case.get_absolute_url(), occasion)


def tell_of_ruling(ruling: ConductRuling) -> None:
    case = ruling.case
    concerned = [case.person] if case.person else case.organisers.all()
    _tell(concerned, "conduct_ruling", ruling.pk, case.rulings_path)


def tell_reporters(case: Case) -> None:
    for report in case.reports.select_related("reporter"):
        if report.reporter:
            _tell([report.reporter], "report_outcome", report.pk, report.get_absolute_url())
        queue_mail(
            to=report.email,
            template="report_outcome",
            context={"report": str(report.pk)},
            key=f"report:{report.pk}",
            user=None,
            kind=MailKind.RULING,
            language=report.language,
        )
    case.reports.update(email="")


def waiting_in_cases(user: User) -> Iterator[Waiting]:
    if is_arbiter(user):
        for case in cases_waiting_for(user).select_related("person", "club"):
            title = _("Hear a report") if case.is_open else _("Hear an appeal")
            yield Waiting(Need.DISPUTE, case.get_absolute_url(), title, capfirst(str(case)))


def _tell(readers: Iterable[User], kind: str, pk: object, path: str, occasion: object = "") -> None:
    notify(
        Notice(
            key=f"{kind}:{pk}:{occasion}:{reader.pk}",
            user=reader,
            kind=kind,
            params={"id": str(pk)},
            path=path,
        )
        for reader in readers
    )


def _reader(notice: Notice) -> Reader:
    """A member whom a club added may have only the address that the club has for them."""
    in_clubs = notice.user.memberships.exclude(email="").values_list("email", flat=True)
    club_address = in_clubs.first() if notice.user.is_guest else None
    return Reader(confirmed_address(notice.user) or club_address or "", notice.path)


@notice_kind("case", choice=MailKind.RULING, reader=_reader)
def _case(notice: Notice) -> Message | None:
    case = cases_waiting_for(notice.user).filter(pk=notice.params["id"]).first()
    if case is None:
        return None
    title = _("A report waits for you") if case.is_open else _("An appeal waits for you")
    return Message(title, _("You are asked to hear it."))


@notice_kind("conduct_ruling", choice=MailKind.RULING, reader=_reader, is_news=True)
def _conduct_ruling(notice: Notice) -> Message:
    ruling = ConductRuling.objects.get(pk=notice.params["id"])
    return Message(_("A ruling that concerns you"), "\n".join(ruling_with_reason(ruling)))


@notice_kind("report_outcome", choice=MailKind.RULING, reader=_reader, is_news=True)
def _report_outcome(notice: Notice) -> Message:
    return _outcome(Report.objects.get(pk=notice.params["id"]))


@facts_for("report_outcome")
def _report_outcome_facts(mail: Mail) -> Facts:
    report = Report.objects.get(pk=mail.context["report"])
    message = _outcome(report)
    return {
        "title": message.title,
        "items": [(message, Reader(mail.to, report.get_absolute_url()))],
    }


def _outcome(report: Report) -> Message:
    return Message(_("Your report has been heard"), "\n".join(outcome_in_words(report.case)))
