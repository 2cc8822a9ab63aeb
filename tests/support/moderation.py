"""Things reported and ruled on through the services."""

from games.services.chat import say
from leagues.disputes.moderation.selectors.subjects import about_message
from leagues.disputes.moderation.services import cases, rulings
from leagues.disputes.moderation.services.measures import Measure
from tests.support.disputes import administrator
from tests.support.matches import seat_at

INSULT = "You <cheat>, I know where you live"
REASON = "Threats have no place here."


def reported_insult(match, position=1, *, text=INSULT, reporter=None):
    message = say(seat=seat_at(match, position), text=text)
    return cases.file_report(about=about_message(message), reporter=reporter).case


def rule(case, kind, *, by=None, reason=REASON, **about):
    return rulings.rule(
        case=case,
        arbiter=by or administrator(),
        measure=Measure(kind=kind, **about),
        reason=reason,
        seen=case.rulings.count(),
    )


def reverse(ruling, *, by=None):
    return rulings.reverse(
        ruling=ruling,
        arbiter=by or administrator(),
        reason="I was wrong.",
        seen=ruling.case.rulings.count(),
    )


def dismiss_appeal(ruling, *, by=None):
    return rulings.dismiss_appeal(
        ruling=ruling,
        arbiter=by or administrator(),
        reason="It was no joke.",
        seen=ruling.case.rulings.count(),
    )
