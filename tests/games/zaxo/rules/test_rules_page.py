"""The pictures on the players' rules page show what their captions say."""

import re
from dataclasses import replace

from django.template.loader import get_template, render_to_string

from games.zaxo.rules import game
from games.zaxo.rules.layout import check_fit, is_outer, openings
from games.zaxo.rules.lines import follow, trace
from games.zaxo.rules.notation import parse_cell, parse_placement
from games.zaxo.rules.state import Phase
from games.zaxo.rules.tiles import NAMES, STANDARD_SET
from tests.games.zaxo.rules.positions import laying, play, put, refusal

TEMPLATE = "games/zaxo/rules.html"


class Picture:
    def __init__(self, tiles, arguments):
        self.layout = {cell: face for face, cell, _ in map(parse_placement, tiles.split())}
        given = dict(re.findall(r'(\w+)="([^"]*)"', arguments))
        self.marked, self.empty, self.jokers = (
            [parse_cell(cell) for cell in given.get(name, "").split()]
            for name in ("marked", "empty", "jokers")
        )
        if "line" in given:
            colour, cell = given["line"].split("@")
            self.line = trace(self.layout, parse_cell(cell), colour)


PICTURES = {
    name: Picture(tiles, arguments)
    for name, tiles, arguments in re.findall(
        r'<figure id="([\w-]+)">\s*{% zaxo_picture "([^"]*)"(.*?)%}',
        get_template(TEMPLATE).template.source,
    )
}


def test_every_picture_is_drawn():
    assert render_to_string(TEMPLATE).count('role="img"') == len(PICTURES) == 7


def test_every_picture_could_be_laid_with_the_standard_set():
    for picture in PICTURES.values():
        laid = {}
        for cell, face in picture.layout.items():
            check_fit(laid, cell, face)
            laid[cell] = face
        tiles = [NAMES[face] for cell, face in laid.items() if cell not in picture.jokers]
        assert len(set(tiles) & set(STANDARD_SET)) == len(tiles)


def test_the_red_loops_have_five_tiles_and_four():
    win, short = PICTURES["a-win"].line, PICTURES["too-short"].line
    assert (win.colour, len(win.cells), win.closed) == ("R", 5, True)
    assert (short.colour, len(short.cells), short.closed) == ("R", 4, True)


def test_the_dashed_cells_are_all_that_touch_two_tiles():
    picture = PICTURES["where-to-lay"]
    assert sorted(picture.empty) == sorted(openings(picture.layout))


def test_the_finish_wins_only_with_the_lower_tile_first():
    before, after = PICTURES["before-the-finish"], PICTURES["after-the-finish"]
    assert len(trace(before.layout, (0, 0), "R").cells) == 3
    assert [follow(before.layout, (0, 0), side)[1] for side in (1, 0)] == before.empty
    assert before.empty == after.marked
    upper, lower = (put(after.layout[c], c) for c in sorted(after.marked, key=lambda c: c[1]))
    state = laying(before.layout, [after.layout[cell] for cell in after.marked], [])
    won = play(state, f"{lower} {upper}")
    assert (won.layout, won.winner, after.line.colour) == (after.layout, 0, "R")
    assert after.line.wins
    assert "at least two" in refusal(state, f"{upper} {lower}")


def test_the_inner_tile_wins_15_and_leaves_a_joker():
    before, after = PICTURES["inner-tile"], PICTURES["joker"]
    (source,), (cell,) = before.marked, before.empty
    assert not is_outer(before.layout, source)
    state = replace(laying(before.layout, [], []), phase=Phase.REBUILDING)
    won = play(state, put(after.layout[cell], cell, source))
    assert (won.layout, list(won.jokers), after.marked) == (after.layout, after.jokers, [cell])
    assert game.scores(won) == (15, 0)
    assert (after.line.colour, after.line.wins) == ("R", True)
