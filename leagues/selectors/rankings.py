"""Players' present ratings: for pairing, for the lobby, and each game's ranking."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import User
from accounts.suspensions import suspended_users
from games.selectors.access import matches_closed_to
from leagues.models import Rating
from leagues.ratings.skill import FIRST_NUMBER, SETTLED_AFTER, Skill

#: A player is active for this long after a rated match.
ACTIVE_FOR = timedelta(days=90)


class Rank(NamedTuple):
    place: int
    player: User
    skill: Skill


def ratings_for_pairing(game: str, player_ids: Collection[int]) -> dict[int, int]:
    rated = _numbers(_rated(game).filter(pk__in=player_ids))
    return dict.fromkeys(player_ids, FIRST_NUMBER) | rated


def public_ratings(game: str, player_ids: Collection[int]) -> dict[int, int]:
    return _numbers(_rated_in_public(game).filter(pk__in=player_ids))


def ranking_of(game: str) -> list[Rank]:
    """Equal numbers share a place."""
    listed = _rated_in_public(game).filter(
        is_ranked=True,
        is_active=True,
        is_guest=False,
        matches__gte=SETTLED_AFTER,
        rated_at__gt=timezone.now() - ACTIVE_FOR,
    )
    listed = listed.exclude(pk__in=suspended_users())
    ranks: list[Rank] = []
    for count, user in enumerate(listed.order_by("-mu", "folded_name", "pk"), start=1):
        skill = Skill(user.mu, matches=user.matches)
        is_level = ranks and ranks[-1].skill.number == skill.number
        ranks.append(Rank(ranks[-1].place if is_level else count, user, skill))
    return ranks


def _rated(game: str) -> QuerySet[Any]:
    latest = Rating.objects.filter(player=OuterRef("pk"), game=game).reverse()
    fields = {"mu": "mu", "matches": "matches", "rated_at": "finished_at"}
    users = User.objects.annotate(
        **{name: Subquery(latest.values(field)[:1]) for name, field in fields.items()}
    )
    return users.filter(Exists(latest))


def _rated_in_public(game: str) -> QuerySet[Any]:
    """Each rating builds on the one before, so a single private match keeps it private."""
    closed = Exists(matches_closed_to(None).filter(pk=OuterRef("match")))
    return _rated(game).filter(
        ~Exists(Rating.objects.filter(closed, player=OuterRef("pk"), game=game))
    )


def _numbers(users: QuerySet[Any]) -> dict[int, int]:
    return {pk: Skill(mu).number for pk, mu in users.values_list("pk", "mu")}
