"""What a league's match is part of. It is stored as words, and read in any language."""

from functools import cache

from core.languages import in_every_language
from leagues.limits import MAX_MATCHDAYS
from leagues.models import Matchday

_BETWEEN = " · "


def occasion_of(matchday: Matchday) -> str:
    """In the active language."""
    return f"{matchday.league}{_BETWEEN}{matchday}"


def translate_occasion(stored: str) -> str:
    """In the reader's language. The league's name, and any other occasion, stay as they are."""
    league, between, words = stored.rpartition(_BETWEEN)
    matchday = _matchdays_by_words().get(words)
    return f"{league}{between}{matchday}" if league and matchday else stored


@cache
def _matchdays_by_words() -> dict[str, Matchday]:
    matchdays = [Matchday(number=number) for number in range(1, MAX_MATCHDAYS + 1)]
    matchdays.append(Matchday(is_final=True))
    return {words: matchday for matchday in matchdays for words in in_every_language(matchday)}
