"""Moves and rulings in words, alike on pages and in mail."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import Any

from django.utils import dateformat, timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.names import shown_name
from core.durations import in_words
from core.languages import in_every_language
from core.names import unlabelled
from games.models import Round, Seat
from games.wording import signed
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors.players import MoveOutline

#: The keys under which a ruling names somebody.
_NAMES = ("name", "successor")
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
    return _sentence(kind, params).format_map(_as_shown(params))


def ruling_in_html(kind: str, params: dict[str, Any]) -> SafeString:
    """The same sentence, in which a name written from right to left cannot reorder the rest."""
    sentence, shown = _sentence(kind, params), _as_shown(params)
    names = {key: format_html("<bdi>{}</bdi>", shown[key]) for key in _NAMES if key in shown}
    return format_html(sentence, **shown | names) if params else escape(sentence)


def _sentence(kind: str, params: dict[str, Any]) -> str:
    if kind == Ruling.Kind.DISMISS and params.get("appeal"):
        return _("The appeal is dismissed, and the ruling stands.")
    return str(_RULINGS[kind])


def _as_shown(params: dict[str, Any]) -> dict[str, Any]:
    shown = params | {key: params[key] + 1 for key in ("round", "move") if key in params}
    shown |= {key: _name(params[key]) for key in _NAMES if key in params}
    if "seconds" in params:
        shown["time"] = in_words(timedelta(seconds=params["seconds"]))
    if "points" in params:
        shown["points"] = signed(params["points"])
    return shown


def _name(stored: str) -> str:
    """A bot's and a deleted player's were stored in some other reader's language."""
    bare = unlabelled(stored)
    bot = _bots_by_name().get(bare)
    return stored.replace(bare, str(bot.label)) if bot else shown_name(stored)


@cache
def _bots_by_name() -> dict[str, Seat.Bot]:
    return {name: bot for bot in Seat.Bot for name in in_every_language(bot.label)}


def kind_in_words(kind: Ruling.Kind, dispute: Dispute) -> str:
    if kind == Ruling.Kind.DISMISS and dispute.appeal_of_id:
        return _("dismiss the appeal")
    return str(kind.label)


def round_in_words(round_: Round) -> str:
    """Tells apart the deals of a round that was played again."""
    deals = list(round_.match.rounds.filter(number=round_.number).values_list("pk", flat=True))
    name = str(round_)
    if len(deals) > 1:
        name = _("%(round)s, deal %(deal)s") % {"round": name, "deal": deals.index(round_.pk) + 1}
    return name if round_.stands else f"{name} ({round_.get_standing_display()})"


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
