"""Who changes division, and why an unattended series waits."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from accounts.names import shown_name


class Movers(NamedTuple):
    heading: str
    names: list[str]


def movers_in(moves: Iterable[Mapping[str, Any]]) -> list[Movers]:
    """First those who rise and then those who fall, each from the top division down."""
    names = defaultdict(list)
    for move in sorted(moves, key=lambda move: (move["to"] > move["from"], move["to"])):
        is_up = move["to"] < move["from"]
        heading = _("Up to division %(to)s:") if is_up else _("Down to division %(to)s:")
        names[heading % move].append(shown_name(move["name"]))
    return [Movers(*group) for group in names.items()]


def own_division(facts: Mapping[str, Any]) -> str:
    now = facts["division"]
    before = next((m["from"] for m in facts["movers"] if m["member"] == facts["own"]), now)
    if before > now:
        return _("You go up to division %(division)s.") % facts
    if before < now:
        return _("You go down to division %(division)s.") % facts
    return _("You play in division %(division)s.") % facts


def why_it_waits(waits_for: str) -> str:
    return {
        "dispute": _("A dispute is open. The next season starts only once it is ruled on."),
        "replay": _("A match goes on after a ruling. The next season starts only once it is over."),
        "draw": _(
            "The season cannot end until an organiser draws, moves or cancels a matchday "
            "whose date has passed."
        ),
        "entrants": _("Too few have entered for the next season. It starts once there are enough."),
        "limit": _("No season can follow, since the series has as many as it may have."),
    }[waits_for]
