"""Who is kept from a private club's matches. The rule stands here since arbiters are part of it."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from games.models import Match, Seat
from leagues.disputes.selectors.access import disputes_followed_by, disputes_heard_by
from leagues.models import Club
from leagues.selectors.access import clubs_visible_to
from leagues.selectors.clubs import discarded_matches


def closed_matches(viewer: User | None) -> QuerySet[Match]:
    """A private club's match is open to members, seats, and a dispute's parties and arbiters.

    So a player who has left the club keeps their own matches, and can still answer and appeal.
    A discarded match has no club to ask, and is closed even to members unless it is public.
    """
    clubs = Club.objects.exclude(pk__in=clubs_visible_to(viewer))
    closed = Match.objects.filter(league_table__matchday__league__club__in=clubs)
    closed |= discarded_matches().filter(public=False)
    if viewer is None:
        return closed
    claims = (
        Seat.objects.filter(player=viewer),
        disputes_followed_by(viewer),
        disputes_heard_by(viewer),
    )
    return closed.filter(*(~Exists(claim.filter(match=OuterRef("pk"))) for claim in claims))
