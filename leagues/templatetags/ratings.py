from uuid import UUID

from django import template

from accounts.models import User
from games.models import Match
from leagues.models import MatchToRate, Rating
from leagues.services.ratings import ratings_for

register = template.Library()


@register.simple_tag
def rating_from(match_id: UUID, player: User) -> Rating | None:
    """What the match does to their rating. It is worked out here, since the sweep comes later."""
    match = Match.objects.get(pk=match_id)
    if match.finished_at is None:
        return None
    rows = ratings_for(
        MatchToRate(match=match, ladder_id=match.game, finished_at=match.finished_at)
    )
    return next((row for row in rows if row.player_id == player.pk), None)
