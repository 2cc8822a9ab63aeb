from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.zaxo.rules import game, options
from games.zaxo.rules.hints import Lift, hints
from games.zaxo.rules.notation import format_cell, parse_action
from games.zaxo.rules.state import Phase
from games.zaxo.rules.tiles import faces
from tests.games.zaxo.rules.playouts import is_rebuilding, joker_wins, position_where
from tests.games.zaxo.rules.positions import FIVE, E, laying, less, put, red_loop, running


def offered(step):
    """The actions that a page can finish from these hints."""
    return {
        step.stem + put(face, cell)
        for offer in step.offers
        for cell, fitting in offer.fits.items()
        for face in fitting
    }


def view_where(wanted):
    return game.view(position_where(wanted), 0)


def lifting(cell):
    return f"{format_cell(cell)}>"


@pytest.mark.parametrize("players", [2, 4, 6])
def test_hints_offer_just_the_legal_single_tiles_while_laying(players):
    for state in running(players, Phase.LAYING)[::4]:
        view = game.view(state, state.turn)
        singles = options.quiet_actions(view) + options.one_tile_wins(view)
        assert offered(hints(view, "")) == set(singles)


def test_lifting_outer_tiles_offers_just_their_legal_moves():
    view = view_where(lambda view: view.locked)
    outer = [cell for cell, lift in hints(view, "").lifts.items() if lift is Lift.OUTER]
    moves = set().union(*(offered(hints(view, lifting(cell))) for cell in outer))
    singles = options.quiet_actions(view) + options.one_tile_wins(view)
    assert moves == set(singles) - set(joker_wins(view))


@pytest.mark.parametrize("phase", Phase)
def test_every_two_tile_finish_can_be_reached_through_drafts(phase):
    view = view_where(lambda view: view.phase is phase and options.two_tile_wins(view))
    for action in options.two_tile_wins(view):
        first = action.split()[0]
        source = parse_action(action)[1].source
        draft = f"{first} {lifting(source)}" if source else first
        step = hints(view, draft)
        assert action in offered(step)
        assert (step.draft, step.back) == (draft, first if source else "")


def test_a_first_tile_that_would_win_alone_is_kept_like_any_other():
    loop = red_loop(FIVE)
    view = game.view(laying(less(loop, E), [loop[E]], []), 0)
    assert hints(view, put(loop[E], E)).layout == loop


def test_an_inner_tile_is_offered_cells_that_close_nothing_too():
    view = view_where(joker_wins)
    source = parse_action(joker_wins(view)[0])[0].source
    step = hints(view, lifting(source))
    assert (step.jokers, step.must_close) == ((source,), True)
    assert offered(step) & set(joker_wins(view))
    assert offered(step) - set(joker_wins(view))


def test_the_tile_that_was_just_moved_cannot_be_lifted():
    view = view_where(lambda view: view.locked)
    step = hints(view, lifting(view.locked))
    assert (step.lifts[view.locked], step.draft) == (Lift.LOCKED, "")


def test_neither_the_first_tile_nor_its_joker_can_be_lifted_second():
    view = view_where(lambda view: view.two_tiles_allowed and joker_wins(view))
    first = joker_wins(view)[0]
    (placement,) = parse_action(first)
    for cell in (placement.cell, placement.source):
        step = hints(view, f"{first} {lifting(cell)}")
        assert (step.lifts[cell], step.draft) == (Lift.USED, first)


def test_a_two_tile_draft_is_dropped_until_everyone_has_rebuilt():
    view = view_where(lambda view: is_rebuilding(view) and not view.two_tiles_allowed)
    assert hints(view, options.quiet_actions(view)[0]).draft == ""


def test_a_draft_is_dropped_once_its_cell_is_taken():
    state = position_where(lambda view: len(view.layout) > 4)
    draft = options.quiet_actions(game.view(state, 0))[0]
    assert hints(game.view(game.apply(state, 0, draft), 0), draft).draft == ""


def test_a_seat_gets_the_same_hints_out_of_turn():
    view = view_where(lambda view: len(view.layout) > 4)
    assert hints(replace(view, turn=1), "") == hints(view, "")


def test_copies_of_a_tile_are_offered_once_and_turn_clockwise():
    (offer,) = hints(game.view(laying({}, ["BBGGRR"] * 2, []), 0), "").offers
    assert offer == ("BBGGRR", 2, {(0, 0): faces("BBGGRR")})


@pytest.mark.parametrize("phase", Phase)
@given(parts=st.lists(st.sampled_from(["0,0", "9,9", ">", "@", " ", "BBGGRR", "x", "\0"])))
def test_any_draft_gives_hints_that_their_own_draft_gives_again(phase, parts):
    view = game.view(running(2, phase)[4], 0)
    step = hints(view, "".join(parts))
    assert hints(view, step.draft) == step
