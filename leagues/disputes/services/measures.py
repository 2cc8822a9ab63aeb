"""How each kind of ruling is carried out, and how it is undone."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused
from games.models import Match, Move, Round, Seat
from games.selectors.history import moves_of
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
    match measure:
        case Measure(kind=Kind.ADD_TIME, time=timedelta() as time):
            rulings.change_time(match_id=match.id, change=time)
            return {"seconds": round(time.total_seconds()), "version": match.version}
        case Measure(kind=Kind.LIFT_FORFEIT, seat=Seat() as seat):
            rulings.lift_forfeit(match_id=match.id, position=seat.position)
        case Measure(kind=Kind.TAKE_BACK, move=Move() as move):
            return _take_back(match, move)
        case Measure(kind=Kind.ANNUL_ROUND | Kind.REPLAY_ROUND, round=Round() as round_):
            replay = measure.kind == Kind.REPLAY_ROUND
            standing = Round.Standing.REPLAYED if replay else Round.Standing.ANNULLED
            rulings.set_standing(match_id=match.id, round_id=round_.pk, standing=standing)
            return {"round": round_.number, "round_id": round_.pk}
        case Measure(kind=Kind.ADJUST, seat=Seat() as seat, points=int(points)):
            rulings.adjust_points(match_id=match.id, position=seat.position, points=points)
            return _about(seat) | {"points": points}
        case Measure(kind=Kind.FORFEIT, seat=Seat() as seat):
            rulings.forfeit_seat(match_id=match.id, position=seat.position)
        case Measure(kind=Kind.REPLACE, seat=Seat() as seat, player=User() as player):
            before = _about(seat) | {"before_id": seat.player_id, "successor": player.name}
            _replace(seat, player)
            return before
        case Measure(kind=Kind.ANNUL_MATCH):
            rulings.set_annulled(match_id=match.id, annulled=True)
    return _about(measure.seat) if measure.seat else {}


def undo(match: Match, kind: str, done: Params) -> None:
    match kind:
        case Kind.ADD_TIME if done["version"] == match.version and match.clock.left is not None:
            # Once that turn is over, the time is spent and nothing is taken away.
            rulings.change_time(match_id=match.id, change=-timedelta(seconds=done["seconds"]))
        case Kind.LIFT_FORFEIT:
            rulings.forfeit_seat(match_id=match.id, position=done["seat"])
        case Kind.TAKE_BACK:
            head = match.moves.get(pk=done["head_id"])
            rulings.move_head(match_id=match.id, round_id=head.round_id, head=head)
        case Kind.ANNUL_ROUND | Kind.REPLAY_ROUND:
            stands = Round.Standing.STANDS
            rulings.set_standing(match_id=match.id, round_id=done["round_id"], standing=stands)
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


def _about(seat: Seat) -> Params:
    return {"seat": seat.position, "name": str(seat)}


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
