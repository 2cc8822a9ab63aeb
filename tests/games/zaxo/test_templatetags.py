import re
from dataclasses import replace

import pytest
from django.template import Context, Template
from django.template.loader import render_to_string

from games.zaxo.drawing.board import why_inner
from games.zaxo.rules import game, options
from games.zaxo.rules.grid import neighbours
from games.zaxo.rules.state import Phase
from tests.games.zaxo.rules.playouts import is_rebuilding, joker_wins, position_where
from tests.games.zaxo.rules.positions import FIVE, E, laying, less, put, quiet_round, red_loop

NAMES = ["Anna", "<b>Ben</b>"]


def picture(arguments):
    return Template("{% load zaxo %}{% zaxo_picture " + arguments + " %}").render(Context())


def render(name, state, *, seat=0, draft=None, **context):
    view = game.view(state, seat)
    hints = None if draft is None else game.hints(view, draft)
    context |= {"view": view, "hints": hints, "names": NAMES}
    return " ".join(render_to_string(f"games/zaxo/{name}.html", context).split())


def test_a_picture_shows_its_tiles_marks_and_line():
    svg = picture(
        '"BBGGRR@0,0 GRRBBG@1,0" label="Two" marked="0,0" jokers="1,0" empty="0,1" line="B@0,0"'
    )
    assert 'role="img"' in svg
    counts = {"bends": 2, "closed": 2, "empty": 1, "badge": 1}
    assert {name: svg.count(f'zx-{name}"') for name in counts} == counts
    assert set(re.findall(r'data-mark="(\w+)"', svg)) == {"marked", "joker"}


def test_two_pictures_on_a_page_share_no_id():
    ids = re.findall(r' id="(.*?)"', "".join(picture(f'"BBGGRR@0,0" label="{n}"') for n in "ab"))
    assert len(ids) == len(set(ids)) > 0


def test_a_try_that_has_closed_a_line_is_not_marked_before_it_is_played():
    loop = red_loop(FIVE)
    state, action = laying(less(loop, E), [loop[E]], ["BBGGYY"]), put(loop[E], E)
    assert "closed" not in render("board", state, draft=action)
    assert render("board", game.apply(state, 0, action)).count('zx-closed"') == len(FIVE)


def test_each_inner_tile_says_why_it_is_one():
    ring, tail = neighbours((0, 0)), [(2, 0), (3, 0)]
    filled = dict.fromkeys([(0, 0), *ring, *tail], "BBGGRR")
    assert why_inner(filled, [(0, 0), tail[0]]) == {(0, 0): "surrounded", tail[0]: "bridge"}
    holed = {cell: "BBGGRR" for inner in ring for cell in neighbours(inner) if cell != (0, 0)}
    assert why_inner(holed, ring[:1]) == {ring[0]: "by-hole"}


def test_the_controls_differ_only_in_where_tiles_fit_whether_or_not_a_win_exists():
    def controls(wanted):
        state = position_where(lambda view: len(view.hand) == 20 and wanted(view))
        html = render("controls", state, draft="")
        return re.sub(r'<button type="button" id="zx-hand.*?</button>', "", html)

    assert controls(options.one_tile_wins) == controls(lambda view: not options.one_tile_wins(view))


def test_a_spectator_gets_tiles_to_trace_and_nothing_to_play():
    state = position_where(is_rebuilding)
    board = render("board", state, seat=None)
    assert board.count("data-at=") == len(state.layout)
    assert "data-cell" not in board
    assert "data-lift" not in board


def test_the_last_move_of_each_seat_is_marked():
    board = render("board", position_where(lambda view: len(view.layout) > 4))
    assert (board.count("Laid last."), board.count("Laid recently.")) == (1, 1)


def test_news_names_the_move_and_keeps_a_name_as_text():
    state = game.apply(replace(laying({}, ["BBGGRR"], ["BBGGYY"]), turn=1), 1, "BBGGYY@0,0")
    assert render("news", state) == (
        "&lt;b&gt;Ben&lt;/b&gt; laid a tile on 0,0: "
        "blue east to south-east, green south-west to west, yellow north-west to north-east."
    )


def test_news_tells_of_rebuilding_once():
    first, second, *_ = (state for state in quiet_round(2) if state.phase is Phase.REBUILDING)
    assert "rebuilding starts" in render("news", first)
    assert "rebuilding starts" not in render("news", second)
    assert "moved the tile on" in render("news", second)


def test_the_result_names_the_winner_the_line_and_the_joker():
    state = position_where(joker_wins)
    won = game.apply(state, 0, joker_wins(game.view(state, 0))[0])
    assert re.fullmatch(
        r"Anna closed a \w+ line of \d+ tiles\. It took a joker\.", render("result", won)
    )


def test_the_result_says_why_a_round_is_drawn():
    assert render("result", quiet_round(2)[-1]).startswith("A draw: the last rebuilding turn")


@pytest.mark.parametrize(("position", "text"), [(0, "1 tile"), (1, "2 tiles")])
def test_a_seat_shows_how_many_tiles_it_holds(position, text):
    state = laying({}, ["BBGGRR"], ["BBGGYY", "BBRRYY"])
    assert f'words"> {text} <' in render("seat", state, position=position)
