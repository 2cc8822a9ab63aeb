"""Adding a member who turns up at a matchday unannounced."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues.models import Club, Member
from leagues.services.clubs import locked_club
from leagues.services.members import add_members

#: The same person, added again within this time, is a form that was sent twice.
SENT_TWICE_WITHIN = timedelta(minutes=1)


def member_named(*, club: Club, name: str, email: str) -> Member:
    """Add a member, unless the name is taken: two alike could not be told apart on a sheet."""
    with locked_club(club.id) as club:
        namesakes = club.members.filter(name__iexact=name, left_at=None)
        recently = timezone.now() - SENT_TWICE_WITHIN
        if again := namesakes.filter(email=email, joined_at__gt=recently).first():
            return again
        if namesakes.exists():
            raise Conflict(
                _(
                    "The club already has a member called %(name)s. If this is somebody else, "
                    "add something to the name that tells them apart."
                )
                % {"name": name}
            )
        return add_members(club=club, people=[(name, email)])[0]
