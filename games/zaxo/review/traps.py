"""The trap that decided a round: every action of a seat left a win, and the rival took it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.input_errors import Illegal
from games.protocols.reviews import Findings, Mark
from games.zaxo.review.wins import is_plain, rivals_win, safe_actions, wins_of
from games.zaxo.rules import options
from games.zaxo.rules.state import State
from games.zaxo.rules.turns import apply
from games.zaxo.rules.view import view


class OutOfTriesError(Exception):
    pass


class Search:
    """Looks ahead for one seat. What refuted one action is tried first against the next."""

    def __init__(self, seat: int, tries: int) -> None:
        self.seat = seat
        self.tries = tries
        self.traps: list[str] = []

    def is_trapped(self, state: State) -> bool:
        if any(wins_of(state, self.seat)):
            return False
        return not any(safe_actions(state, self.seat, self._actions(state, self.seat), []))

    def escape(self, state: State) -> str:
        """An action after which the rival can neither win nor set a trap, if there is one."""
        for action, after in safe_actions(state, self.seat, self._actions(state, self.seat), []):
            if not self._allows_trap(after):
                return action
        return ""

    def _allows_trap(self, state: State) -> bool:
        if state.turn is None:
            return False
        if state.turn == self.seat:
            return self.is_trapped(state)
        for reply in self.traps:
            self._spend()
            with suppress(Illegal):
                if self._is_lost(apply(state, state.turn, reply)):
                    return True
        for reply in self._actions(state, state.turn):
            if self._is_lost(apply(state, state.turn, reply)):
                self.traps.insert(0, reply)
                return True
        return False

    def _is_lost(self, state: State) -> bool:
        if state.turn == self.seat:
            return self.is_trapped(state)
        return bool(rivals_win(state, self.seat))

    def _actions(self, state: State, seat: int) -> Iterator[str]:
        for action in options.quiet_actions(view(state, seat)):
            self._spend()
            yield action

    def _spend(self) -> None:
        if self.tries <= 0:
            raise OutOfTriesError
        self.tries -= 1


def trap_marks(states: Sequence[State], *, tries: int) -> Findings:
    """The move that allowed the trap, the one that set it and the one that it forced.

    The first is sought only if the trap came straight after it: with more rivals' moves between,
    there are too many ways for the round to go.
    """
    winner, step = states[-1].winner, len(states) - 2
    if winner is None or step < 2:
        return Findings([])
    seat, setter = _mover(states[step]), _mover(states[step - 1])
    if seat == winner:
        return Findings([])
    search, marks = Search(seat, tries), []
    try:
        if not search.is_trapped(states[step - 1]):
            return Findings([])
        marks.append(Mark(step=step, seat=seat, kind="trapped", rival=winner))
        if setter == seat:
            return Findings(marks)
        marks.insert(0, Mark(step=step - 1, seat=setter, kind="set-trap", rival=seat))
        marks[-1].facts["set_at"] = step - 1
        if step > 2 and _mover(states[step - 2]) == seat:
            before = states[step - 3]
            if better := search.escape(before):
                facts = {"plain": is_plain(before, states[step - 2], seat)}
                allowed = Mark(
                    step=step - 2,
                    seat=seat,
                    kind="allowed-trap",
                    better=better,
                    rival=setter,
                    facts=facts,
                )
                marks.insert(0, allowed)
                marks[-1].facts["allowed_at"] = allowed.step
    except OutOfTriesError:
        return Findings(marks, complete=False)
    return Findings(marks)


def _mover(after: State) -> int:
    return after.last_moves[-1].seat
