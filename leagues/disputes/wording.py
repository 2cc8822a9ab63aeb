"""Moves and rulings in words, alike on pages and in mail."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import dateformat, timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.durations import in_words
from games.wording import signed
from leagues.disputes.models import Ruling
from leagues.disputes.selectors.players import MoveOutline

_RULINGS: dict[str, Any] = {
    Ruling.Kind.DISMISS: gettext_lazy("The dispute is dismissed."),
    Ruling.Kind.WARN: gettext_lazy("{name} is warned."),
    Ruling.Kind.ADD_TIME: gettext_lazy("The clock gets {time} more."),
    Ruling.Kind.LIFT_FORFEIT: gettext_lazy("The forfeit of {name} is lifted."),
    Ruling.Kind.TAKE_BACK: gettext_lazy("Round {round} is taken back to before move {move}."),
    Ruling.Kind.ANNUL_ROUND: gettext_lazy("Round {round} is annulled."),
    Ruling.Kind.REPLAY_ROUND: gettext_lazy("Round {round} is played again."),
    Ruling.Kind.ADJUST: gettext_lazy("The total of {name} is adjusted by {points}."),
    Ruling.Kind.FORFEIT: gettext_lazy("{name} forfeits the seat."),
    Ruling.Kind.REPLACE: gettext_lazy("{successor} takes the seat of {name}."),
    Ruling.Kind.ANNUL_MATCH: gettext_lazy("The match is annulled."),
}


def ruling_in_words(kind: str, params: dict[str, Any]) -> str:
    return str(_RULINGS[kind]).format_map(_as_shown(params))


def ruling_in_html(kind: str, params: dict[str, Any]) -> SafeString:
    """The same sentence, in which a name written from right to left cannot reorder the rest."""
    names = {
        key: format_html("<bdi>{}</bdi>", params[key])
        for key in ("name", "successor")
        if key in params
    }
    sentence = str(_RULINGS[kind])
    return format_html(sentence, **_as_shown(params) | names) if params else escape(sentence)


def _as_shown(params: dict[str, Any]) -> dict[str, Any]:
    shown = params | {key: params[key] + 1 for key in ("round", "move") if key in params}
    if "seconds" in params:
        shown["time"] = in_words(timedelta(seconds=params["seconds"]))
    if "points" in params:
        shown["points"] = signed(params["points"])
    return shown


def move_in_words(move: MoveOutline, names: Sequence[str], own_position: int | None) -> str:
    if move.position == own_position and move.timed_out:
        words = _("Your time-out at %(time)s (round %(round)s)")
    elif move.position == own_position:
        words = _("Your move at %(time)s (round %(round)s)")
    elif move.timed_out:
        words = _("Time-out of %(name)s at %(time)s (round %(round)s)")
    else:
        words = _("Move by %(name)s at %(time)s (round %(round)s)")
    time = dateformat.format(timezone.localtime(move.at), _("H:i:s T, j M"))
    return words % {"name": names[move.position], "time": time, "round": move.round + 1}
