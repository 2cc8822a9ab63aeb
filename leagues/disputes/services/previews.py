"""What a ruling would do. It is really made, and then rolled back, so the two cannot differ."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Match, Move, Seat
from games.selectors.history import moves_of, states_of
from games.selectors.replay import names_at
from games.selectors.rounds import numbers_to_deal, round_in_play, unfinished_round
from leagues.disputes.services.locking import locked_case
from leagues.models import League
from leagues.selectors.standings import standings_of


@dataclass(frozen=True)
class Picture:
    match: Match
    seats: list[Seat]
    #: The rows of the league's standings, if the match is in one.
    standings: list[Any]
    #: The moves that stand in the round that is being played.
    line: list[Move]


@dataclass(frozen=True)
class Position:
    """Where play would go on, as far as a spectator may know."""

    #: Counted from 1.
    round: int
    names: list[str]
    #: Empty if the round is yet to be dealt.
    mover: str = ""
    #: None before the deal, and under a seal.
    view: Any = None


@dataclass(frozen=True)
class Effect:
    before: Picture
    after: Picture
    #: Sentences on what players would know and should not.
    warnings: list[str]
    #: None if the match would be over, or is played in person.
    position: Position | None = None


def effect_of(match: Match, ruling: Callable[[], object]) -> Effect:
    """Raises what the ruling would raise."""
    with transaction.atomic():
        with locked_case(match.id):
            before = _picture(match)
            dealt = set(match.rounds.values_list("pk", flat=True))
            ruling()
            after = _picture(match)
            position = _position(after.match, dealt)
        transaction.set_rollback(True)
    return Effect(before, after, _warnings(before, after), position)


def _picture(match: Match) -> Picture:
    match = Match.objects.select_related("current_round").get(pk=match.pk)
    league = League.objects.filter(matchdays__tables__match=match).first()
    return Picture(
        match=match,
        seats=list(match.seats.select_related("player")),
        standings=list(standings_of(league).rows) if league else [],
        line=moves_of(match.round) if match.round else [],
    )


def _position(match: Match, dealt: set[int]) -> Position | None:
    """A deal that the trial itself has made is not the one that the players will get."""
    if match.status == Match.Status.FINISHED or match.is_on_paper:
        return None
    names, round_ = names_at(match), round_in_play(match) or unfinished_round(match)
    if round_ is None or round_.pk not in dealt:
        return Position((round_.number if round_ else numbers_to_deal(match)[0]) + 1, names)
    state = round_.current_state()
    turn = match.rules.turn(state)
    return Position(
        round=round_.number + 1,
        names=names,
        mover="" if turn is None else names[turn],
        view=None if match.is_sealed else match.rules.view(state, None),
    )


def _warnings(before: Picture, after: Picture) -> list[str]:
    old, round_ = before.match, after.match.round
    if round_ is None or round_.is_over or after.match.status != Match.Status.PLAYING:
        return []
    if old.status == Match.Status.FINISHED and old.rounds.filter(pk=round_.pk).exists():
        return [
            _(
                "The players may know all that is hidden in the unfinished round: the replay and "
                "the record have shown it since the match ended. For a fresh deal, also rule that "
                "the round is replayed."
            )
        ]
    if old.round is None or old.round.pk != round_.pk:
        return []
    states = states_of(old.round, before.line)
    count = sum(
        move not in after.line and old.rules.discloses(state, move.action)
        for move, state in zip(before.line, states, strict=False)
    )
    warning = ngettext(
        "%(count)s of the moves struck out showed something hidden, which players now know.",
        "%(count)s of the moves struck out showed something hidden, which players now know.",
        count,
    )
    return [warning % {"count": count}] if count else []
