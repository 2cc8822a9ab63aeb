"""A ruling's effect, as the lines of its preview."""

from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.names import shown_name
from games.models import Match
from games.selectors.seats import public_seats
from leagues.disputes.services.previews import Effect, Picture


class Figures(NamedTuple):
    name: str
    points: int | Fraction
    place: int | None
    forfeited: bool = False


class Change(NamedTuple):
    before: Figures
    after: Figures


@dataclass(frozen=True)
class Preview:
    totals: list[Change]
    #: Only the rows that change, or None outside a league.
    standings: list[Change] | None
    outcome: str
    warnings: list[str]

    @property
    def digest(self) -> str:
        """Sent back with the confirmation, which counts only if the effect is still the same."""
        return sha256(repr(self).encode()).hexdigest()


def preview_of(effect: Effect) -> Preview:
    before, after = effect.before, effect.after
    old, new = _standings(before), _standings(after)
    changed = [Change(old[entry], row) for entry, row in new.items() if old[entry] != row]
    return Preview(
        totals=list(map(Change, _totals(before), _totals(after))),
        standings=changed if new else None,
        outcome=_outcome(before.match, after.match),
        warnings=effect.warnings,
    )


def _totals(picture: Picture) -> list[Figures]:
    seats = public_seats(picture.match, picture.seats, None)
    return [Figures(seat.name, seat.total, seat.place, seat.forfeited) for seat in seats]


def _standings(picture: Picture) -> dict[int, Figures]:
    return {
        row.entry_id: Figures(shown_name(row.name), row.points, row.place)
        for row in picture.standings
    }


def _outcome(before: Match, after: Match) -> str:
    if after.status != Match.Status.FINISHED:
        was_over = before.status == Match.Status.FINISHED
        return _("The match is taken up again.") if was_over else _("The match goes on.")
    if not after.has_result:
        return _("The match is over, without a result.")
    return _("The match is over, with this result.")
