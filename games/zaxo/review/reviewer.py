"""Zaxo: wins that were missed, wins that were left without need, and the trap that ended it."""

from collections.abc import Sequence
from dataclasses import replace

from games.protocols.reviews import Findings, Mark
from games.zaxo.review.traps import trap_marks
from games.zaxo.review.wins import Known, is_plain, rivals_win, safe_actions, wins_of
from games.zaxo.rules import laying, options
from games.zaxo.rules.notation import Action, format_action
from games.zaxo.rules.state import Phase, State
from games.zaxo.rules.turns import apply
from games.zaxo.rules.view import view

#: How many actions that were not played may be tried in one round, and as many again on a trap.
MAX_TRIES = 6000


def review(states: Sequence[State], *, tries: int = MAX_TRIES) -> Findings:
    trap, complete = trap_marks(states, tries=tries)
    # A move has one mark, and a win that was missed or left says more than its part in a trap.
    marks = {mark.step: mark for mark in trap}
    # The last moves decide a round, so they have first call on the tries.
    for step in range(len(states) - 1, 0, -1):
        before, after = states[step - 1], states[step]
        seat = after.last_moves[-1].seat
        if after.winner is not None:
            continue
        answer = rivals_win(after, seat)
        rival = after.turn if answer else None
        mark = Mark(step=step, seat=seat, kind="left-win", rival=rival, answer=answer)
        if any(wins_of(before, seat)):
            marks[step] = _missed(mark, before)
        elif answer:
            actions = options.quiet_actions(view(before, seat))
            if len(actions) > tries:
                complete = False
                continue
            tries -= len(actions)
            if left := _left(mark, before, after, actions):
                marks[step] = left
    return Findings([marks[step] for step in sorted(marks)], complete)


def _missed(mark: Mark, before: State) -> Mark:
    best = _best_win(before, mark.seat)
    facts = {"tiles": len(best), "rebuilding": before.phase is Phase.REBUILDING}
    return replace(mark, kind="missed-win", better=format_action(best), facts=facts)


def _best_win(state: State, seat: int) -> Action:
    """The first of those that cost the fewest jokers."""
    by_jokers: dict[int, Action] = {}
    for win in wins_of(state, seat):
        by_jokers.setdefault(len(apply(state, seat, format_action(win)).jokers), win)
        if 0 in by_jokers:
            break
    return by_jokers[min(by_jokers)]


def _left(mark: Mark, before: State, after: State, actions: list[str]) -> Mark | None:
    """None if no action was safe. Shows one that the player could see to be safe, if any."""
    lucky = ""
    known = Known.CERTAIN if is_plain(before, after, mark.seat) else Known.RISK
    for action, state in safe_actions(before, mark.seat, actions, [mark.answer]):
        if is_plain(before, state, mark.seat) or not _unseen_tiles_win(state, mark.seat):
            return replace(mark, better=action, facts={"known": known.value})
        lucky = lucky or action
    if not lucky:
        return None
    known = Known.HIDDEN if known is Known.RISK else known
    return replace(mark, better=lucky, facts={"known": known.value})


def _unseen_tiles_win(state: State, seat: int) -> bool:
    unseen = view(state, seat).unseen
    largest_hand = max(len(hand) for each, hand in enumerate(state.hands) if each != seat)
    return any(laying.one_tile_wins(state.layout, unseen)) or (
        largest_hand + bool(state.stock) > 1 and any(laying.two_tile_wins(state.layout, unseen))
    )
