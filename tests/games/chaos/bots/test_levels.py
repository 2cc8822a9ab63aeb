from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from games.chaos.bots.levels import easy, medium, stand_in, strong
from games.chaos.bots.memory import recall
from games.chaos.rules import game
from games.chaos.rules.board import START_ROWS
from games.chaos.rules.state import Ending
from tests.games.chaos.rules.playouts import playout
from tests.games.chaos.rules.positions import entries, opening, position

FLAWLESS = replace(strong, fade=0, bluffs=0)


@cache
def contest(bots, seed):
    """The states of a round among these bots, who are asked as the server asks them."""
    states = [opening(len(bots), first=seed % len(bots))]
    views = [[] for _ in bots]
    while (state := states[-1]).turn is not None:
        for seat, seen in enumerate(views):
            seen.append(game.view(state, seat))
        answers = ((seat, bots[seat](views[seat], 10 * seed + seat)) for seat in game.actors(state))
        states.append(game.apply(state, *next(answer for answer in answers if answer[1])))
    return states


def views_of(start, script, seat):
    return [game.view(state, seat) for state in (start, *(s for _, s in entries(start, script)))]


@pytest.mark.parametrize("players", game.PLAYERS)
def test_bots_that_forget_nothing_bring_every_piece_home(players):
    end = contest((FLAWLESS,) * players, 0)[-1]
    assert end.ending is Ending.ALL_ARRIVED
    assert game.scores(end) == (12 if players == 2 else 6,) * players


@pytest.mark.parametrize("bots", [(medium, easy), (strong, medium)], ids=["medium", "strong"])
def test_each_level_outscores_the_one_below(bots):
    scores = [game.scores(contest(bots, seed)[-1]) for seed in range(6)]
    assert sum(better - worse for better, worse in scores) >= len(scores)


def test_a_bot_bluffs_on_purpose_but_seldom():
    bots = (replace(medium, fade=0), stand_in)
    moves = {(seed, m) for seed in (0, 2) for s in contest(bots, seed) for m in s.last_moves}
    bluffs = Counter(move.bluff for _, move in moves if move.open and move.side in (0, 2))
    assert 0 < bluffs[True] < bluffs[False] / 5


@pytest.mark.parametrize("players", game.PLAYERS)
@pytest.mark.parametrize("bot", [easy, strong, stand_in], ids=["easy", "strong", "stand-in"])
def test_after_any_history_a_bot_acts_legally_and_the_same_each_time(bot, players):
    states = playout(players, 0)[0][:-1]
    views = [game.view(state, 0) for state in states]
    for now, state in enumerate(states):
        if state.search or now % 9 == 0:
            action = bot(views[: now + 1], 7)
            assert action in game.legal_actions(state, 0) or (action is None and state.turn != 0)
            assert bot(views[: now + 1], 7) == action


def test_a_plain_bluff_is_challenged_out_of_turn_and_an_honest_move_is_not():
    assert strong(views_of(opening(), "b1-b2 b2-c2", 3), 0) == "?c2"
    assert strong(views_of(opening(), "b1-b2 a3-b3", 3), 0) is None


def test_a_move_that_a_bot_let_pass_is_not_challenged_later():
    states = playout(4, 0)[0][:120]
    views = [game.view(state, 0) for state in states]
    challenged = 0
    for now, view in enumerate(views):
        action = easy(views[: now + 1], 3) or ""
        for move in view.last_moves:
            if move.open and action == f"?{move.target}":
                assert easy(views[: move.number + 1], 3).startswith("?")
                challenged += 1
    assert challenged


def test_a_searcher_turns_up_its_own_piece_and_by_choice_a_stranded_one():
    start = position("b2 c2", "b4 c4 e8*")
    assert FLAWLESS(views_of(start, "b2-b3 ?b3", 1), 0) == "!e8"


def test_a_searcher_who_has_lost_track_concedes():
    views = views_of(position("b2 c2", "b4 c4"), "b2-b3 ?b3", 1)
    assert replace(easy, fade=0.7)(views, 0) == "concede"


def test_the_stand_in_plays_as_a_time_out_does_and_never_challenges():
    assert stand_in(views_of(opening(), "b1-b2 b2-c2", 3), 0) is None
    assert stand_in(views_of(opening(), "b1-b2 b2-c2", 2), 0)[:2] in START_ROWS[2]
    assert stand_in(views_of(position("b2", "b4", "b6"), "b4-b5", 1), 0) == "pass"
    assert stand_in(views_of(opening(), "b1-b2 ?b2", 1), 0) == "concede"


def mistakes(states, fade, seed):
    memory = recall([game.view(state, 0) for state in states], fade=fade, seed=seed)
    assert memory.guesses.keys() == states[-1].colours.keys()
    return sum(guess.colour != states[-1].colours[s] for s, guess in memory.guesses.items())


@pytest.mark.parametrize("players", game.PLAYERS)
def test_the_views_are_enough_to_track_every_piece(players):
    assert mistakes(playout(players, 0)[0], fade=0, seed=0) == 0


def test_memory_fades_faster_at_lower_levels():
    states = contest((FLAWLESS,) * 4, 0)[:80]
    wrong = [
        sum(mistakes(states, bot.fade, n) for n in range(20)) for bot in (strong, medium, easy)
    ]
    assert 0 < wrong[0] < wrong[1] < wrong[2]
