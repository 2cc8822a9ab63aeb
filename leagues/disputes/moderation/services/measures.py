"""How each kind of ruling on conduct is carried out and undone. A silence is only its ruling."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict
from games.models import Message
from games.services import chat
from leagues.disputes.moderation.models import Case, ConductRuling
from leagues.models import Announcement, Club
from leagues.services import announcements, club_measures, names, suspensions

Kind = ConductRuling.Kind
Params = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Measure:
    kind: str
    #: Without it, a suspension is for good.
    time: timedelta | None = None
    #: Whether to hide the author's other messages in the match too.
    all_messages: bool = False
    successor: User | None = None


def carry_out(case: Case, measure: Measure, *, until: datetime | None) -> Params:
    match measure.kind, case:
        case Kind.DISMISS | Kind.SILENCE_MATCH, _:
            return {}
        case Kind.SILENCE, _ if until:
            return {}
        case Kind.HIDE, Case(message=Message() as message):
            return _hide_messages(message, measure.all_messages)
        case Kind.HIDE, Case(announcement=Announcement(withdrawn_at=None) as announcement):
            announcements.set_hidden(announcement=announcement, hidden=True)
            return {}
        case Kind.HIDE, _:
            raise Conflict(_("That text is already hidden or withdrawn."))
        case Kind.SUSPEND, Case(person=User() as person):
            return suspensions.suspend(user=person, until=until)
        case Kind.RESET_NAME, Case(person=User() as person):
            return names.reset_name(user=person)
        case _, Case(subject=Case.Subject.CLUB, club=Club() as club):
            return _rule_on_club(case, club, measure)
    raise _incomplete()


def undo(case: Case, ruling: ConductRuling) -> None:
    done = ruling.params
    match ruling.kind, case:
        case Kind.HIDE, Case(message=Message() as message):
            which = Q(pk__in=done["messages"])
            chat.set_hidden(match_id=message.match_id, which=which, hidden=False)
        case Kind.HIDE, Case(announcement=Announcement() as announcement):
            announcements.set_hidden(announcement=announcement, hidden=False)
        case Kind.SUSPEND, Case(person=User() as person):
            suspensions.lift_suspension(user=person, done=done)
        case Kind.RESET_NAME, Case(person=User() as person):
            names.restore_name(user=person, done=done)
        case Kind.UNLIST, Case(club=Club() as club):
            club_measures.relist(club=club, done=done)
        case Kind.CLOSE, Case(club=Club() as club):
            club_measures.reopen(club=club, done=done)
        case Kind.HAND_OVER, Case(club=Club() as club):
            later = ConductRuling.objects.standing().filter(kind=ruling.kind, pk__gt=ruling.pk)
            if later.filter(case__club=club).exists():
                raise Conflict(
                    _("A later ruling builds on this one, and has to be reversed first.")
                )
            club_measures.hand_back(club=club, done=done)


def _incomplete() -> ActionRefused:
    return ActionRefused(_("The ruling does not say all that it needs to."))


def _hide_messages(message: Message, all_messages: bool) -> Params:
    which = Q(author=message.author_id) if all_messages else Q(pk=message.pk)
    if hidden := chat.set_hidden(match_id=message.match_id, which=which, hidden=True):
        return {"messages": hidden}
    raise Conflict(_("That text is already hidden or withdrawn."))


def _rule_on_club(case: Case, club: Club, measure: Measure) -> Params:
    case.organisers.add(*club.members.filter(is_organiser=True).values_list("user", flat=True))
    match measure:
        case Measure(kind=Kind.UNLIST):
            return club_measures.unlist(club=club)
        case Measure(kind=Kind.CLOSE):
            return club_measures.close(club=club)
        case Measure(kind=Kind.HAND_OVER, successor=User() as successor):
            case.organisers.add(successor)
            return club_measures.hand_over(club=club, to=successor)
    raise _incomplete()
