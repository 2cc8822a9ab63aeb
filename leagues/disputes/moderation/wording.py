"""Rulings on conduct in words, alike on pages and in mail. None quotes what it is about."""

from datetime import datetime

from django.utils import dateformat, timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.models import Match
from leagues.disputes.moderation.models import Case, ConductRuling
from leagues.disputes.moderation.selectors.in_force import silence_on
from leagues.models import Club
from leagues.selectors.club_measures import consequences_for_club
from leagues.selectors.suspensions import consequences_of_suspending

Kind = ConductRuling.Kind

_SENTENCES: dict[str, StrOrPromise] = {
    Kind.HIDE: gettext_lazy("An announcement in %(club)s is hidden."),
    Kind.SILENCE_MATCH: gettext_lazy("%(name)s may write no more in this match."),
    Kind.SILENCE: gettext_lazy("%(name)s may not write in %(club)s until %(until)s."),
    Kind.SUSPEND: gettext_lazy("%(name)s is suspended for good."),
    Kind.RESET_NAME: gettext_lazy("The player’s name is reset."),
    Kind.UNLIST: gettext_lazy("%(club)s is no longer public."),
    Kind.CLOSE: gettext_lazy("%(club)s is closed."),
    Kind.HAND_OVER: gettext_lazy("%(club)s is handed over to another organiser."),
    Kind.DISMISS: gettext_lazy("The report is dismissed."),
}


def conduct_ruling_in_words(ruling: ConductRuling) -> str:
    case = ruling.case
    facts = {
        "name": case.person,
        "club": case.club,
        "until": _moment(ruling.until) if ruling.until else "",
        "count": len(ruling.params.get("messages", ())),
    }
    sentence = _sentence(ruling) % facts
    return f"{_('This ruling is reversed:')} {sentence}" if ruling.reverses_id else sentence


def ruling_with_reason(ruling: ConductRuling) -> list[str]:
    return [conduct_ruling_in_words(ruling), _("Reason: %(reason)s") % {"reason": ruling.reason}]


def _sentence(ruling: ConductRuling) -> str:
    match ruling.kind:
        case Kind.HIDE if ruling.case.subject == Case.Subject.MESSAGE:
            return ngettext(
                "%(count)s message by %(name)s is hidden.",
                "%(count)s messages by %(name)s are hidden.",
                len(ruling.params["messages"]),
            )
        case Kind.SILENCE if ruling.is_site_wide:
            return _("%(name)s may not write anywhere on this site until %(until)s.")
        case Kind.SUSPEND if ruling.until:
            return _("%(name)s is suspended until %(until)s.")
        case Kind.DISMISS if ruling.params.get("appeal"):
            return _("The appeal is dismissed, and the ruling stands.")
    return str(_SENTENCES[ruling.kind])


def _moment(at: datetime) -> str:
    return dateformat.format(timezone.localtime(at), _("j F Y, H:i T"))


def why_silenced(user: User, place: Match | Club) -> str:
    """The refusal for somebody who may not write there, or nothing."""
    if ruling := silence_on(user, place):
        return " ".join(ruling_with_reason(ruling))
    return ""


def outcome_in_words(case: Case) -> list[str]:
    """For whoever reported it. A measure's reason was written to somebody else, and is left out."""
    if case.is_open:
        return []
    if measures := case.rulings.standing():
        return [conduct_ruling_in_words(ruling) for ruling in measures]
    first = case.rulings.all()[0]
    if first.kind == Kind.DISMISS:
        return ruling_with_reason(first)
    return [_("A ruling was made, and later reversed.")]


def consequences_of(draft: ConductRuling, case: Case) -> list[str]:
    """For a preview: what else the ruling would do, to the case as it stands before it."""
    if draft.reverses_id:
        return _undone_by(draft)
    match draft.kind, case:
        case Kind.HIDE, _:
            return [_("Only those who hear this case can still read it.")]
        case Kind.SILENCE | Kind.SILENCE_MATCH, _:
            return [_("They can still play, raise a dispute and appeal.")]
        case Kind.SUSPEND, Case(person=User() as person):
            return consequences_of_suspending(user=person, until=draft.until)
        case Kind.RESET_NAME, _:
            sentence = _("“%(old)s” becomes “%(new)s” everywhere, and they cannot take it again.")
            return [sentence % draft.params]
        case Kind.UNLIST | Kind.CLOSE | Kind.HAND_OVER, Case(club=Club() as club):
            return consequences_for_club(draft.kind, club)
    return []


def _undone_by(reversal: ConductRuling) -> list[str]:
    person = reversal.case.person
    match reversal.kind:
        case Kind.HIDE:
            return [_("The text can be read again.")]
        case Kind.SUSPEND if not (person and person.is_suspended):
            return [
                _("They can sign in again. Seats, entries and seeks return where they still can."),
                _("A match that their forfeit ended in the last three days goes on."),
            ]
    return []
