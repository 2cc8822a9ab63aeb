"""Results made quickly, on paper, for ratings to follow, and the ratings that should."""

from collections import defaultdict

from games.models import Match
from games.services.arranged import arrange_match
from games.services.matches import Terms
from games.services.score_sheets import enter_scores
from leagues.models import Ladder, Rating, ResultNotice
from leagues.ratings.skill import Skill, Step, rate
from leagues.tasks import sweep_leagues


def paper_result(*players, places=None, public=False):
    """A finished match of Zaxo. By default, the players finish in the order given."""
    terms = Terms(game="zaxo", agreed_rounds=1, clock_kind=Match.ClockKind.NONE, public=public)
    match = arrange_match(terms=terms, players=players, occasion="Club night", path="/")
    set_places(match, places or range(1, len(players) + 1))
    return Match.objects.get(pk=match.pk)


def set_places(match, places):
    """Exactly one seat has place 1."""
    scores = [30 if place == 1 else -2 * place for place in places]
    enter_scores(match_id=match.id, rounds=[scores])


def settle_ratings():
    for _ in range(50):
        sweep_leagues()
        if not ResultNotice.objects.exists() and not Ladder.objects.exclude(due=None).exists():
            return
    raise AssertionError("The ratings never caught up.")


def stored_ratings(game):
    """By seat. Once the sweeps have caught up, this equals `ratings_afresh`."""
    return {rating.pk: rating.step for rating in Rating.objects.filter(game=game)}


def ratings_afresh(game):
    """By seat, worked out from the places alone."""
    skills, steps = defaultdict(Skill), {}
    for match in Match.objects.filter(game=game).order_by("finished_at", "pk"):
        seats = list(match.seats.all())
        if any(seat.player_id is None or seat.place is None for seat in seats):
            continue
        before = [skills[seat.player_id] for seat in seats]
        after = rate(before, [seat.place for seat in seats])
        for seat, old, new in zip(seats, before, after, strict=True):
            skills[seat.player_id] = new
            steps[seat.pk] = Step(seat.player_id, old, new)
    return steps
