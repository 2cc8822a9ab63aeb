"""The pictures on the players' rules page show what their captions say."""

import re
from dataclasses import replace

from django.template.loader import get_template, render_to_string

from games.chaos.rules import game
from games.chaos.rules.board import GOAL_ROWS, Side
from games.chaos.rules.state import MAX_IDLE_TURNS, MAX_TURNS, Search
from tests.games.chaos.rules.positions import opening, play, position, refusal, targets

TEMPLATE = "games/chaos/rules.html"


class Picture:
    def __init__(self, pieces, arguments):
        entries = [entry.partition(":") for entry in pieces.split()]
        self.pieces = {square for square, _, _ in entries}
        self.shown = {square: Side(int(side)) for square, _, side in entries if side}
        given = dict(re.findall(r'(\w+)="([^"]*)"', arguments))
        self.arrows, self.marked = (given.get(name, "").split() for name in ("arrows", "marked"))


PICTURES = {
    name: Picture(pieces, arguments)
    for name, pieces, arguments in re.findall(
        r'<figure id="([\w-]+)">\s*{% chaos_picture "([^"]*)"(.*?)%}',
        get_template(TEMPLATE).template.source,
    )
}


def caught_on_d4():
    return play(position("e3 f2", "d3", "c3"), f"{PICTURES['caught'].arrows[0]} 1?d4")


def test_every_picture_is_drawn():
    assert render_to_string(TEMPLATE).count('role="img"') == len(PICTURES) == 7


def test_the_page_names_the_limits_of_a_round():
    page = render_to_string(TEMPLATE)
    assert f"for {MAX_IDLE_TURNS} turns, and after {MAX_TURNS} turns" in page


def test_the_opening_is_that_of_four_players():
    assert PICTURES["opening"].shown == opening().colours


def test_the_five_arrows_are_all_that_a_lone_piece_can_do():
    picture = PICTURES["steps"]
    state = position(" ".join(picture.pieces))
    assert game.legal_actions(state, 0) == [*sorted(picture.arrows), "pass"]
    assert targets(state, "d3").split() == sorted(picture.marked)


def test_there_are_two_jumps_and_the_third_is_blocked():
    picture = PICTURES["jumps"]
    state = position("d2", " ".join(picture.pieces - {"d2"}))
    jumps = set(targets(state, "d2").split()) - set(targets(position("d2"), "d2").split())
    assert sorted(jumps) == picture.marked == [arrow[3:] for arrow in picture.arrows]
    assert "already a piece on b2" in refusal(state, "d2-b2")


def test_red_owes_a_piece_for_moving_a_yellow_one():
    picture, state = PICTURES["caught"], caught_on_d4()
    assert (set(state.colours), state.search) == (picture.pieces, Search(seat=0, owed=1))
    assert picture.shown == {"d4": state.colours["d4"]} == {"d4": Side.WEST}


def test_a_piece_caught_on_the_goal_row_goes_back_to_the_marked_square():
    picture = PICTURES["put-back"]
    state = play(position("b8* e6", "c7", "f7"), f"{picture.arrows[0]} 1?d8")
    (seen,) = state.sightings
    assert (set(state.colours), [seen.put_back]) == (picture.pieces, picture.marked)
    assert picture.shown == {seen.put_back: seen.colour}


def test_turning_up_the_green_piece_costs_red_both_marked_ones():
    picture, state = PICTURES["search"], caught_on_d4()
    assert picture.shown.items() <= state.colours.items()
    state = play(state, "!c3")
    assert state.search.owed == 2
    paid = play(state, " ".join(f"!{square}" for square in picture.marked))
    assert (set(paid.colours), paid.search) == (picture.pieces - set(picture.marked), None)


def test_only_the_three_marked_pieces_score():
    picture = PICTURES["home"]
    state = replace(opening(), colours=picture.shown, arrived=GOAL_ROWS[0] & picture.pieces)
    assert sorted(filter(state.at_home, picture.pieces)) == picture.marked
    assert game.scores(play(state, "pass " * MAX_IDLE_TURNS)) == (3, 0, 0, 0)
