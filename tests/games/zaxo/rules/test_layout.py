from games.zaxo.rules.grid import neighbours
from games.zaxo.rules.layout import is_outer, lift, outer_cells
from games.zaxo.rules.lines import Line, trace, winning_lines, wins_at
from tests.games.zaxo.rules.positions import FIVE, FOUR, A, B, C, D, E, extend, less, red_loop

RING = neighbours(A)


def test_a_tile_with_six_neighbours_is_inner():
    flower = extend({}, A, *RING)
    assert outer_cells(flower) == set(RING)
    assert lift(flower, A) == flower
    assert lift(flower, B) == less(flower, B)


def test_a_tile_that_holds_the_layout_together_is_inner():
    assert outer_cells(extend({}, A, B, C)) == {A, C}


def test_a_ring_holds_together_without_any_one_tile():
    assert outer_cells(extend({}, *RING)) == set(RING)


def test_an_enclosed_hole_is_not_the_outside():
    cells = [*RING, (2, 0), (2, -1), (1, 1)]
    assert not is_outer(extend({}, *cells), B)
    cells.remove((-1, 0))
    assert is_outer(extend({}, *cells), B)


def test_a_line_is_traced_from_end_to_end_whichever_tile_is_asked():
    layout = less(red_loop(FIVE), C)
    for cell in layout:
        line = trace(layout, cell, "R")
        assert line.cells in {(B, A, E, D), (D, E, A, B)}
        assert not line.closed


def test_a_closed_line_wins_from_five_tiles_on():
    assert winning_lines(red_loop(FIVE), A) == (Line("R", FIVE, closed=True),)
    assert trace(red_loop(FOUR), A, "R").closed
    assert winning_lines(red_loop(FOUR), A) == ()
    assert wins_at(less(red_loop(FIVE), C), C)
    assert not wins_at(less(red_loop(FOUR), D), D)
