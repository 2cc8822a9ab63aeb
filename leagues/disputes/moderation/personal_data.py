"""A user's reports, and the rulings by and about them. See accounts.privacy.

Cases outlive an account, since they are the record of what the site's arbiters did.
"""

from typing import Any

from accounts.models import User
from leagues.disputes.moderation.models import Case, ConductRuling, Report
from leagues.disputes.moderation.selectors.people import cases_concerning


def export(user: User) -> dict[str, Any]:
    """Without the copies, whose text may be hidden since, and without who reported the user."""
    told = ConductRuling.objects.filter(case__in=cases_concerning(user)).exclude(
        kind=ConductRuling.Kind.DISMISS, answers=None
    )
    facts = ("kind", "reason", "at", "until", "reverses")
    return {
        "reports": list(user.reports.values("id", "case__subject", "text", "email", "at")),
        "rulings_on_conduct": list(told.values("id", *facts, "appeal__text")),
        "rulings_on_conduct_made": list(user.conduct_rulings.values("id", *facts)),
    }


def obstacles(user: User) -> list[str]:
    return []


def erase(user: User, *, alias: str) -> None:
    user.reports.update(reporter=None, email="")
    user.club_cases.clear()
    Report.objects.filter(case__person=user, case__subject=Case.Subject.NAME).update(copy=alias)
    resets = ConductRuling.objects.filter(case__person=user, kind=ConductRuling.Kind.RESET_NAME)
    resets.update(params={})


def rename(user: User, *, alias: str) -> None:
    """A reported name stays as evidence. All else here shows the name that the user has now."""
