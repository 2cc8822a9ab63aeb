"""How each kind of ruling is carried out, and how it is undone."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict
from games.models import Event, Match, Move, Round, Seat
from games.selectors.history import moves_of
from games.selectors.replay import names_at
from games.selectors.results import FORFEITS
from games.selectors.rounds import round_in_play
from games.services import arranged, rulings
from leagues.disputes.models import Ruling
from leagues.models import Attendance
from leagues.services.attendance import name_substitute

Kind = Ruling.Kind
Params = dict[str, Any]

#: Which of a measure's fields each kind needs.
NEEDS: dict[str, tuple[str, ...]] = {
    Kind.DISMISS: (),
    Kind.WARN: ("seat",),
    Kind.ADD_TIME: ("time",),
    Kind.LIFT_FORFEIT: ("seat",),
    Kind.TAKE_BACK: ("move",),
    Kind.ANNUL_ROUND: ("round",),
    Kind.REPLAY_ROUND: ("round",),
    Kind.ADJUST: ("seat", "points"),
    Kind.FORFEIT: ("seat",),
    Kind.REPLACE: ("seat", "player"),
    Kind.ANNUL_MATCH: (),
}


_STANDINGS: dict[str, Round.Standing] = {
    Kind.ANNUL_ROUND: Round.Standing.ANNULLED,
    Kind.REPLAY_ROUND: Round.Standing.REPLAYED,
}


@dataclass(frozen=True, kw_only=True)
class Measure:
    """What an arbiter means to do. The rows that it names are the match's own."""

    kind: str
    seat: Seat | None = None
    time: timedelta | None = None
    #: The first move to be struck out.
    move: Move | None = None
    round: Round | None = None
    points: int | None = None
    player: User | None = None


def carry_out(match: Match, measure: Measure) -> Params:
    """Returns what was done, in enough detail to tell of it and to undo it."""
    if any(getattr(measure, name) is None for name in NEEDS[measure.kind]):
        raise ActionRefused(_("The ruling does not say all that it needs to."))
    names = names_at(match)
    match measure:
        case Measure(kind=Kind.ADD_TIME, time=timedelta() as time):
            rulings.change_time(match_id=match.id, change=time)
            turn = {"version": match.version, "phase": match.clock.phase}
            return {"seconds": round(time.total_seconds())} | turn
        case Measure(kind=Kind.LIFT_FORFEIT, seat=Seat() as seat):
            rulings.lift_forfeit(match_id=match.id, position=seat.position)
        case Measure(kind=Kind.TAKE_BACK, move=Move() as move):
            return _take_back(match, move)
        case Measure(kind=Kind.ANNUL_ROUND | Kind.REPLAY_ROUND, round=Round() as round_):
            return _set_standing(match, round_.pk, _STANDINGS[measure.kind])
        case Measure(kind=Kind.ADJUST, seat=Seat() as seat, points=int(points)):
            rulings.adjust_points(match_id=match.id, position=seat.position, points=points)
            return _about(seat, names) | {"points": points}
        case Measure(kind=Kind.FORFEIT, seat=Seat() as seat):
            rulings.forfeit_seat(match_id=match.id, position=seat.position)
        case Measure(kind=Kind.REPLACE, seat=Seat() as seat, player=User() as player):
            before = _about(seat, names) | {"before_id": seat.player_id, "successor": player.name}
            _replace(seat, player)
            return before
        case Measure(kind=Kind.ANNUL_MATCH):
            rulings.set_annulled(match_id=match.id, annulled=True)
    return _about(measure.seat, names) if measure.seat else {}


def undo(match: Match, kind: str, done: Params) -> None:
    _check_not_overtaken(match, kind, done)
    match kind:
        case Kind.ADD_TIME if _is_still_running(match, done):
            # Once that turn is over, the time is spent and nothing is taken away.
            rulings.change_time(match_id=match.id, change=-timedelta(seconds=done["seconds"]))
        case Kind.LIFT_FORFEIT:
            rulings.forfeit_seat(match_id=match.id, position=done["seat"])
        case Kind.TAKE_BACK:
            head = match.moves.get(pk=done["head_id"])
            rulings.move_head(match_id=match.id, round_id=head.round_id, head=head)
        case Kind.ANNUL_ROUND | Kind.REPLAY_ROUND:
            was = Round.Standing(done.get("was", Round.Standing.STANDS))
            rulings.set_standing(match_id=match.id, round_id=done["round_id"], standing=was)
        case Kind.ADJUST:
            rulings.adjust_points(match_id=match.id, position=done["seat"], points=-done["points"])
        case Kind.FORFEIT:
            rulings.lift_forfeit(match_id=match.id, position=done["seat"])
        case Kind.REPLACE:
            before = User.objects.filter(pk=done["before_id"], deleted_at=None).first()
            if before is None:
                raise ActionRefused(_("The player who had that seat no longer has an account."))
            _replace(match.seats.get(position=done["seat"]), before)
        case Kind.ANNUL_MATCH:
            rulings.set_annulled(match_id=match.id, annulled=False)


def subject_of(match: Match, kind: str, done: Params) -> tuple[str, int] | None:
    """What a ruling overwrites. Those with one subject can only be undone from the latest back."""
    match kind:
        case Kind.TAKE_BACK:
            return "moves", match.moves.get(pk=done["head_id"]).round_id
        case Kind.ANNUL_ROUND | Kind.REPLAY_ROUND:
            return "round", done["round"]
        case Kind.FORFEIT | Kind.LIFT_FORFEIT:
            return "forfeit", done["seat"]
        case Kind.REPLACE:
            return "player", done["seat"]
    return None


def _check_not_overtaken(match: Match, kind: str, done: Params) -> None:
    match kind:
        case Kind.TAKE_BACK if match.moves.get(pk=done["head_id"]).round != round_in_play(match):
            raise Conflict(_("That round is no longer being played."))
        case Kind.ANNUL_ROUND | Kind.REPLAY_ROUND:
            if match.rounds.get(pk=done["round_id"]).standing != _STANDINGS[kind]:
                raise Conflict(_("Another ruling has already dealt with that round."))
        case Kind.FORFEIT:
            forfeits = match.events.filter(seat__position=done["seat"], kind__in=FORFEITS)
            if forfeits.latest("number").kind != Event.Kind.FORFEITED:
                raise Conflict(_("The seat has since been forfeited for another reason."))


def _is_still_running(match: Match, done: Params) -> bool:
    """Opening a sealed turn starts another clock, though no move is made."""
    clock = match.clock
    is_same = done["version"] == match.version and done.get("phase", clock.phase) == clock.phase
    return is_same and clock.left is not None


def _set_standing(match: Match, round_id: int, standing: Round.Standing) -> Params:
    round_ = match.rounds.get(pk=round_id)
    others = match.rounds.filter(number=round_.number).exclude(pk=round_id)
    if others.exclude(standing=Round.Standing.REPLAYED).exists():
        raise Conflict(_("Another ruling has already dealt with that round."))
    rulings.set_standing(match_id=match.id, round_id=round_id, standing=standing)
    return {"round": round_.number, "round_id": round_id, "was": round_.standing}


def _about(seat: Seat, names: list[str]) -> Params:
    return {"seat": seat.position, "name": names[seat.position]}


def _take_back(match: Match, move: Move) -> Params:
    line = moves_of(move.round)
    if move not in line:
        raise ActionRefused(_("That move has already been taken back."))
    before = rulings.move_head(match_id=match.id, round_id=move.round_id, head=move.parent)
    return {"round": move.round.number, "move": line.index(move), "head_id": before}


def _replace(seat: Seat, player: User) -> None:
    if seat.bot:
        raise ActionRefused(_("A bot’s seat cannot be handed to a player."))
    attendance = Attendance.objects.filter(seat=seat).first()
    if attendance is None:
        arranged.replace_player(match_id=seat.match_id, position=seat.position, player=player)
        return
    entry = attendance.entry
    member = entry.league.club.members.filter(user=player).first()
    if member is None:
        raise ActionRefused(_("%(name)s is not a member of this club.") % {"name": player})
    substitute = None if member == entry.member else member
    name_substitute(matchday=attendance.matchday, entry=entry, substitute=substitute)
