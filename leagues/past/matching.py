"""Which members a name in a sheet could mean."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from core.names import fold, name_key
from leagues.rosters.fates import person_key

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A word that more members share says nothing about who is meant.
_COMMON = 50


class Candidates(NamedTuple):
    #: Those who have this name. One is a match, and several are a question.
    same: list[int]
    #: If there are none: those whose name is much like it.
    similar: list[int]


class Matcher:
    """
    >>> matcher = Matcher({1: "Anna Müller", 2: "Karl Roth"}, earlier=[("Kalle", 2)])
    >>> [tuple(matcher.find(name)) for name in ("Mueller, Anna", "kalle", "A. Müller", "Eva")]
    [([1], []), ([2], []), ([], [1]), ([], [])]
    """

    def __init__(self, names: Mapping[int, str], earlier: Iterable[tuple[str, int]]) -> None:
        """`earlier` has the names of earlier sheets, each with the member whom it meant."""
        self.names = names
        self.earlier, self.exact, self.folded, self.by_word = (
            defaultdict[str, set[int]](set) for _index in range(4)
        )
        for name, member in earlier:
            self.earlier[person_key(name)].add(member)
        for member, name in names.items():
            self.exact[person_key(name)].add(member)
            for spelling in _spellings(name):
                self.folded[spelling].add(member)
            for word in fold(name).split():
                self.by_word[word].add(member)

    def find(self, name: str) -> Candidates:
        key = person_key(name)
        folded = {member for spelling in _spellings(name) for member in self.folded[spelling]}
        if same := self.earlier[key] or self.exact[key] or folded:
            return Candidates(sorted(same), [])
        sharers = [self.by_word[word] for word in fold(name).split()]
        near = {member for members in sharers if len(members) <= _COMMON for member in members}
        return Candidates([], sorted(each for each in near if _is_like(name, self.names[each])))


def _spellings(name: str) -> set[str]:
    """Without accents or an order of words, and with "ue" as well as "u" for "ü"."""
    ways = (name, name_key(name).translate(_UMLAUTS))
    return {" ".join(sorted(fold(way).split())) for way in ways}


def _is_like(one: str, other: str) -> bool:
    """One is short for the other, or has a slip in it."""
    one, other = fold(person_key(one)), fold(person_key(other))
    fewer, more = sorted((one.split(), other.split()), key=len)
    is_short = all(any(a.startswith(b) or b.startswith(a) for b in more) for a in fewer)
    return is_short or SequenceMatcher(None, one, other).ratio() >= 0.85
