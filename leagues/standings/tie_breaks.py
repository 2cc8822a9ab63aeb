"""The tie-breaks. Each is a sum to which no match adds less than zero, so absence never helps."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from leagues.standings.figures import ZERO, average, beaten, is_win, mean, share_of
from leagues.standings.scores import Kind, Score


def add_tie_breaks(scores: Mapping[int, Sequence[Score]], points: Mapping[int, Fraction]) -> None:
    """Fill in each score's wins, share and strength. Dropped matchdays count here."""
    # Zaxo's points go below zero, so an opponent is measured from the lowest in the league.
    floor = min([ZERO, *points.values()])
    raised = {entry: theirs - floor for entry, theirs in points.items()}
    for own in scores.values():
        for score in own:
            if score.played:
                seat, table = score.played
                opponents = [raised[other.entry_id] for other in table.seats if other is not seat]
                score.wins = Fraction(is_win(seat, table))
                score.share = share_of(seat, table)
                score.strength = mean(opponents)
        _raise_to_average(own)


def _raise_to_average(own: Sequence[Score]) -> None:
    """A bye adds the entrant's average share and strength, and a walkover at least that."""
    byes = [score for score in own if score.kind is Kind.BYE and score.points is not None]
    walkovers = [score for score in own if score.walkover]
    if not byes and not walkovers:
        return
    played = [score for score in own if score.played and not score.walkover]
    share = average([s.share for s in played], [s.share for s in walkovers])
    strength = average([s.strength for s in played], [s.strength for s in walkovers])
    for score in byes + walkovers:
        score.share, score.strength = max(score.share, share), max(score.strength, strength)


def direct_points(score: Score, rivals: Collection[int]) -> Fraction:
    """What one matchday adds to an entrant's direct meetings with those entries."""
    if not score.played:
        return ZERO
    seat, table = score.played
    return beaten(seat, [other for other in table.seats if other.entry_id in rivals])
