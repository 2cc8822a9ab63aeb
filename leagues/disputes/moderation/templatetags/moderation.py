from django import template
from django.db.models import QuerySet

from accounts.models import User
from leagues.disputes.models import Dispute, Statement
from leagues.disputes.moderation.models import Case, ConductRuling, Report
from leagues.disputes.moderation.selectors.access import (
    cases_heard_by,
    cases_waiting_for,
    moderates,
)
from leagues.disputes.moderation.selectors.in_force import silence_on
from leagues.disputes.moderation.selectors.people import cases_concerning, on_record, record_of
from leagues.disputes.moderation.wording import conduct_ruling_in_words
from leagues.models import Club

register = template.Library()
register.filter(conduct_ruling_in_words)
register.filter(moderates)
register.simple_tag(record_of)


@register.simple_tag
def waiting_cases(arbiter: User) -> QuerySet[Case]:
    return cases_waiting_for(arbiter).select_related("person", "club").prefetch_related("reports")


@register.simple_tag
def cases_in(club: Club, arbiter: User) -> QuerySet[Case]:
    return on_record(cases_heard_by(arbiter)).filter(club=club)


@register.filter
def is_withheld_from(written: Dispute | Statement, reader: User) -> bool:
    """Somebody who is silenced is still heard by the arbiter, but reaches no player that way."""
    at = written.raised_at if isinstance(written, Dispute) else written.at
    author = written.seat.player
    return bool(author and author != reader and silence_on(author, written.seat.match, at))


@register.inclusion_tag("moderation/own.html")
def own_cases(user: User) -> dict[str, QuerySet[Report] | QuerySet[ConductRuling]]:
    measures = ConductRuling.objects.standing().filter(case__in=cases_concerning(user))
    return {
        "reports": user.reports.select_related("case__person", "case__club").reverse(),
        "rulings": measures.select_related("case__person", "case__club").reverse(),
    }
