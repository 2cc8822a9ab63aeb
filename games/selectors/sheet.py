"""The rounds on a score sheet, with those that rulings have struck out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.urls import reverse

from games.models import Match, Round
from games.selectors.results import scores_by_round


@dataclass(frozen=True, kw_only=True)
class Column:
    #: Rounds count from 1 on the sheet and in addresses.
    number: int
    #: None if it was not played to its end.
    scores: list[int] | None = field(hash=False)
    standing: str = Round.Standing.STANDS
    #: Empty while the round may still hold secrets, if it has no move, and on paper.
    replay_url: str = ""

    @property
    def counts(self) -> bool:
        return self.standing == Round.Standing.STANDS


def columns_of(match: Match) -> list[Column]:
    if match.is_on_paper:
        return [Column(number=n + 1, scores=scores) for n, scores in scores_by_round(match).items()]
    return [column for column in dealt_rounds(match) if column.scores or not column.counts]


def dealt_rounds(match: Match) -> Iterator[Column]:
    """Every deal, in the order of `match.rounds`. A round that was played again has several."""
    deals: Counter[int] = Counter()
    rounds = match.rounds.values_list("number", "standing", "scores", "head")
    for index, standing, scores, head in rounds:
        deals[index] += 1
        struck = [deals[index]] if standing == Round.Standing.REPLAYED else []
        disclosed = scores or (head and match.status == Match.Status.FINISHED)
        url = reverse("games:replay", args=[match.id, index + 1, *struck]) if disclosed else ""
        yield Column(number=index + 1, scores=scores, standing=standing, replay_url=url)
