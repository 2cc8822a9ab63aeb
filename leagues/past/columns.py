"""What each column of a results sheet holds: by its heading, or else by what adds up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from core.input_errors import Malformed
from leagues.past.heading_words import NAME_ROLES, Role, is_count, is_numbering, role_of
from leagues.past.numbers import MARKS, is_absence, is_formula, place_in, points_in, readings
from leagues.past.sums import Scores, agrees, best_that_count
from leagues.rosters.columns import guess_layout
from leagues.rosters.headings import as_headings
from leagues.rosters.rows import Row

# So many players show which columns add up.
_SAMPLE = 30


@dataclass(frozen=True)
class Columns:
    roles: Sequence[Role]
    # Those whose heading does not settle their role.
    guessed: frozenset[int] = frozenset()
    # Why other columns could hold the names just as well.
    doubt: Malformed | None = None

    def all_with(self, *roles: Role) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in roles]

    def one_with(self, role: Role) -> int | None:
        return next(iter(self.all_with(role)), None)


def guess_columns(headings: Row | None, players: Sequence[Row]) -> Columns:
    layout = guess_layout(headings and as_headings(headings), players)
    guess = _Guess(headings or Row(0, ()), players)
    for role, n in zip(NAME_ROLES, (layout.name, layout.first, layout.last), strict=True):
        if n is not None:
            guess.roles[n] = role
    guess.find_place(names=min(layout.names))
    guess.find_total()
    guess.find_matchdays()
    roles = [role or Role.IGNORED for role in guess.roles]
    return Columns(roles, frozenset(guess.guessed), layout.doubt)


class _Guess:
    """Settles one role after another. A column that has none yet holds numbers."""

    def __init__(self, headings: Row, players: Sequence[Row]) -> None:
        self.headings, self.players, self.sample = headings, players, players[:_SAMPLE]
        width = max(len(row.cells) for row in [headings, *players])
        self.roles = [self._by_heading(n) for n in range(width)]
        self.guessed: set[int] = set()

    def find_place(self, names: int) -> None:
        headed = self._having(Role.PLACE)
        # Places may also stand beside each matchday's points.
        headed.sort(key=lambda n: (is_numbering(self.headings.cell(n)), n > names, -n))
        bare = [
            n
            for n in self._having(None)
            if all(map(place_in, self._cells(n)))
            and (n < names or not any(map(readings, self._cells(n))))
            and len(self._having(None, Role.MATCHDAY, Role.TOTAL)) > 1
            and min(filter(None, map(place_in, self._cells(n)))) == 1
        ]
        self._choose(Role.PLACE, [*headed, *bare])

    def find_total(self) -> None:
        totals, numbers = self._having(Role.TOTAL), self._having(None, Role.MATCHDAY)
        labels = [self.headings.cell(n) for n in totals]
        if repeated := [n for n in totals if labels.count(self.headings.cell(n)) > 1]:
            for n in repeated:
                self.roles[n] = None
            self.find_total()
        elif totals:
            # Beside the plain sum, another total is likely the one without the worst results.
            totals.sort(key=lambda n: (-self._agreeing(n, numbers, _with_drops), -n))
            self._choose(Role.TOTAL, totals)
            self.guessed.update(totals[1:])
        elif numbers == self._having(None) and len(numbers) == 1:
            self.roles[numbers[0]] = Role.TOTAL
        else:
            self._find_total_by_sums(numbers)

    def find_matchdays(self) -> None:
        days, unsure = self._having(Role.MATCHDAY), self._having(None)
        among = [n for n in unsure if not days or days[0] < n < days[-1]]
        ways = [among, unsure, []]
        ways += [[n] for n in unsure] + [[each for each in unsure if each != n] for n in unsure]
        totals = self._having(Role.TOTAL)
        best = max(ways, key=lambda way: sum(self._agreeing(n, days + way) for n in totals))
        for n in best:
            self.roles[n] = Role.MATCHDAY
        if not any(self._agreeing(n, days + best) for n in totals):
            self.guessed.update(unsure)

    def _find_total_by_sums(self, numbers: list[int]) -> None:
        """It follows its matchdays, and an average may follow it. Or it leads them all."""
        rows = len(self.sample)
        ways = [(n, [each for each in numbers if each < n]) for n in numbers[:-4:-1]]
        for total, days in [*ways, *((n, numbers[1:]) for n in numbers[:1])]:
            if self.roles[total] or len(days) < 2:
                continue
            is_outer = len(days) == len(numbers) - 1
            needed = min(rows, max(2, rows / 2)) if is_outer else max(3, rows - 1)
            if self._agreeing(total, days) >= needed or (
                self._agreeing(total, days, _with_drops) >= max(3, rows)
            ):
                for n in set(self._having(None)) - set(days):
                    self.roles[n] = Role.TOTAL if n == total else Role.IGNORED
                    self.guessed.add(n)
                return

    def _agreeing(
        self, total: int, days: list[int], test: Callable[[Decimal, Scores], bool] = agrees
    ) -> int:
        """Nought adds up in too many ways to show anything."""
        return sum(
            any(
                (stated := points_in(row.cell(total), mark))
                and test(stated, [points_in(row.cell(n), mark) for n in days])
                for mark in MARKS
            )
            for row in self.sample
        )

    def _by_heading(self, n: int) -> Role | None:
        role, cells = role_of(self.headings.cell(n)), self._cells(n)
        if is_count(self.headings.cell(n)) and not self.headings.cell(n + 1) and self._cells(n + 1):
            role = None  # "Matchdays" spans them all.
        if role in (Role.MATCHDAY, Role.IGNORED):
            return role
        if role in NAME_ROLES or not cells:
            return Role.IGNORED
        numbers = sum(bool(readings(c) or place_in(c) or is_formula(c)) for c in cells)
        return role if role or 2 * numbers >= len(cells) else Role.IGNORED

    def _choose(self, role: Role, likeliest_first: list[int]) -> None:
        for n in self._having(role):
            self.roles[n] = Role.IGNORED
        for n in likeliest_first[:1]:
            self.roles[n] = role

    def _having(self, *roles: Role | None) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in roles]

    def _cells(self, n: int) -> list[str]:
        return [cell for row in self.players if not is_absence(cell := row.cell(n))]


def _with_drops(total: Decimal, scores: Scores) -> bool:
    return agrees(total, scores) or bool(best_that_count(total, scores))
