"""Adding a member who turns up at a matchday unannounced."""

from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues.models import Club, Member
from leagues.services.clubs import locked_club
from leagues.services.members import add_members


def member_named(*, club: Club, name: str, email: str) -> Member:
    """Add a member, unless the name is taken: two alike could not be told apart on a sheet."""
    with locked_club(club.id) as club:
        if club.members.filter(name__iexact=name, left_at=None).exists():
            raise Conflict(
                _(
                    "The club already has a member called %(name)s. If this is somebody else, "
                    "add something to the name that tells them apart."
                )
                % {"name": name}
            )
        return add_members(club=club, people=[(name, email)])[0]
