"""Each match's ratings against its places and the ratings that its players brought to it.

If that holds for every match, all ratings are what rating afresh would give.
"""

from collections.abc import Iterator
from math import isclose

from games.models import Match
from leagues.models import Ladder, MatchToRate, Rating, ResultNotice
from leagues.services.ratings import rate_now, ratings_for
from ops.verify.checks import Check

_COPIED = ("player_id", "game", "finished_at")


def _compare(match: Match) -> Iterator[str]:
    stored, right = match.ratings.in_bulk(), {}
    if match.finished_at:
        place = MatchToRate(match=match, ladder_id=match.game, finished_at=match.finished_at)
        right = {rating.pk: rating for rating in ratings_for(place)}
    for seat in match.seats.select_related("player"):
        whose = f"seat {seat.position + 1} ({seat})"
        if seat.pk not in right:
            if seat.pk in stored:
                yield f"A rating is stored for {whose}, though the match is not rated."
        elif seat.pk not in stored:
            yield f"The rating of {whose} is missing."
        elif not _agree(stored[seat.pk], right[seat.pk]):
            yield f"The rating of {whose} does not follow from the places and earlier ratings."


def _agree(one: Rating, other: Rating) -> bool:
    # Another machine may round the last digit otherwise.
    close = all(map(isclose, (*one.before, *one.after), (*other.before, *other.after)))
    return close and all(getattr(one, name) == getattr(other, name) for name in _COPIED)


def _waits(match: Match) -> bool:
    return any(model.objects.filter(match=match).exists() for model in (ResultNotice, MatchToRate))


RATINGS = Check[Match](
    title="Ratings",
    model=Match,
    name=lambda match: f"Match {match.pk}",
    compare=_compare,
    repair=lambda match: rate_now(match=match),
    guard=lambda match: Ladder.objects.filter(game=match.game),
    waits=_waits,
)
