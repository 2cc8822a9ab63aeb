"""Adding a member who turns up at a matchday unannounced."""

from django.utils.translation import gettext as _

from core.names import name_key
from core.refusals import Conflict
from leagues.models import Club, Member
from leagues.services.clubs import locked_club
from leagues.services.members import add_members


def member_named(*, club: Club, name: str, email: str) -> Member:
    """Add a member, unless the name is taken: in the rush, it is more likely the same person."""
    with locked_club(club.id) as club:
        alike = club.members.filter(folded_name=name, left_at=None)
        if any(name_key(member.name) == name_key(name) for member in alike):
            raise Conflict(
                _(
                    "The club already has a member called %(name)s. If this is somebody else, "
                    "add something to the name that tells them apart."
                )
                % {"name": name}
            )
        return add_members(club=club, people=[(name, email)])[0]
