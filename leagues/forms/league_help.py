"""How the league form groups and explains the terms."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.models import Match
from leagues.terms import TieBreak

CLOCKS = {
    Match.ClockKind.LIVE.value: _("Online, all at the same time"),
    Match.ClockKind.CORRESPONDENCE.value: _("By correspondence, over days"),
    Match.ClockKind.SEALED.value: _("Sealed: days to open a turn, two minutes to move"),
    Match.ClockKind.NONE.value: _("In person, with no clock"),
}
TIE_BREAKS = {
    TieBreak.WINS.value: _("wins"),
    TieBreak.SHARE.value: _("share of the table’s points"),
    TieBreak.DIRECT.value: _("direct meetings"),
    TieBreak.STRENGTH.value: _("opponents’ strength"),
}
TIE_BREAK_FIELDS = {
    "tie_break_1": _("First tie-break"),
    "tie_break_2": _("Second tie-break"),
    "tie_break_3": _("Third tie-break"),
    "tie_break_4": _("Fourth tie-break"),
}
AS_SUITS = _("whatever suits the kind of league")
HELP = {
    "agreed_rounds": _("With as many rounds as seats, every seat gets to open once."),
    "table_size": _("The most at one table. At tables of four, 13 entrants sit as 4, 3, 3 and 3."),
    "system": _("A mixer suits a friendly club. Swiss makes the leaders play each other."),
    "has_final": _("On one more date, the leaders play for the top places."),
    "turn_seconds": _("Usually 2 minutes online, and 1 day by correspondence."),
    "arrive_seconds": _("Players see the others’ moves only when they open their turn."),
    "vacation_days": _(
        "How long vacations may hold one player’s clock. Leave it empty for their whole allowance."
    ),
    "days_to_play": _(
        "Leave it empty to fit the clock. A match that is unfinished by then comes to you."
    ),
    "check_in_minutes": _("Before a live matchday, entrants say that they are there."),
    "days_apart": _(
        "7 is weekly. With 0, each draw follows the last score, "
        "or by correspondence all matchdays open together."
    ),
    "time_zone": _("Matchdays keep their time when the clocks change."),
    "scoring": _("Places are scaled, so that tables of different sizes are worth the same."),
    "best_matchdays": _("How many of each entrant’s matchdays count. Leave it empty for all."),
    "absence_earns": _("Scores can be negative, so with 0 points staying away can beat coming."),
}


class Group(NamedTuple):
    key: str
    title: StrOrPromise
    explanation: StrOrPromise
    fields: tuple[str, ...]


GROUPS = (
    Group(
        "dates",
        _("Dates"),
        _("How long the season is, and how often you meet."),
        ("agreed_matchdays", "days_apart", "time_zone"),
    ),
    Group(
        "clock",
        _("Online or in person"),
        _("In an online league, you can still hold any matchday or table in person."),
        (
            *("clock_kind", "agreed_rounds", "turn_seconds", "arrive_seconds", "days_to_play"),
            *("vacation_days", "timeout_limit", "check_in_minutes", "automatic"),
        ),
    ),
    Group(
        "tables",
        _("Tables"),
        _("Who sits with whom. Any number of entrants works."),
        ("table_size", "system", "has_final"),
    ),
    Group(
        "points",
        _("Points and tie-breaks"),
        _("Entrants who are level on points are parted by the first tie-break that differs."),
        ("scoring", "best_matchdays", *TIE_BREAK_FIELDS),
    ),
    Group(
        "missed",
        _("Missed matchdays"),
        _("Unless you change this, staying away never beats coming."),
        ("absence_earns", "excuse_earns", "late_entry_earns", "substitutes_count"),
    ),
)
