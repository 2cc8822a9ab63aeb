import json

from games.chaos.rules import game
from games.chaos.rules.board import Side
from games.chaos.rules.state import Cause, Ending, Sighting
from tests.games.chaos.rules.playouts import every_state
from tests.games.chaos.rules.positions import opening, play, position

MIDDLE = position("b2 c2 d2", "b4 c4 d4", "b6 c6 d6", "f4 g4")
VIEWERS = (0, 1, 2, 3, None)


def shown_to(state):
    return [seat for seat in VIEWERS if game.view(state, seat).sightings]


def test_colours_show_only_before_the_first_action_and_at_the_end():
    views = [game.view(play(opening(), "pass " * count), 0) for count in range(13)]
    assert [view.actions for view in views if view.colours] == [0, 12]
    assert [view.outcome.ending for view in views if view.outcome] == [Ending.STANDSTILL]


def test_only_hindsight_tells_which_moves_were_bluffs():
    state = play(MIDDLE, "b2-b3 d6-e6")
    assert [move.bluff for move in game.view(state, 1).last_moves] == [None, None]
    assert [move.bluff for move in game.hindsight(state).last_moves] == [False, True]
    assert game.hindsight(state).colours == state.colours


def test_a_view_has_only_the_last_turn_of_each_side():
    moves = game.view(play(MIDDLE, "b2-b3 d4-e4 pass f4-f5 c2-c3"), 0).last_moves
    assert [(move.number, move.target, move.open) for move in moves] == [
        (2, "e4", True),
        (3, None, False),
        (4, "f5", True),
        (5, "c3", True),
    ]


def test_a_turned_up_piece_is_shown_to_a_seat_until_its_next_turn():
    state = play(MIDDLE, "b2-b3 3?b3 !f4")
    assert shown_to(state) == [0, 1, 2, 3, None]
    assert shown_to(play(state, "pass")) == [0, 2, 3]
    assert shown_to(play(state, "pass pass pass")) == [0]
    assert play(state, "pass pass pass pass").sightings == ()


def test_with_two_players_a_turn_with_either_side_counts():
    state = play(opening(2), "b1-b2 ?b2 !a2 pass pass")
    assert not any(game.view(state, seat).sightings for seat in (0, 1))


def test_a_spectator_sees_no_piece_that_any_seat_does_not():
    for state in every_state():
        public = set(game.view(state, None).sightings)
        assert all(public <= set(game.view(state, seat).sightings) for seat in state.holders)


def test_a_sighting_does_not_follow_its_piece_or_pass_to_the_next_on_its_square():
    state = play(MIDDLE, "c2-c3 3?c3 !f4")
    assert game.view(state, 0).sightings[0].lies_on == "c3"
    seen = game.view(play(state, "c3-d3 c4-c3"), 0).sightings[0]
    assert (seen.square, seen.lies_on) == ("c3", None)


def test_a_concession_tells_neither_colours_nor_which_piece_was_at_home():
    state = play(position("b2", "b4 c4", "b6", "g3 a5*", players=2), "b2-b3 ?b3 concede")
    assert game.view(state, 0).sightings[1:] == (
        Sighting(3, Cause.CONCEDED, 1, "a5", None),
        Sighting(3, Cause.CONCEDED, 1, "b4", None),
    )
    other = play(position("b2", "b4 c4 h5*"), "b2-b3 ?b3 concede")
    assert [seen.square for seen in game.view(other, 0).sightings[1:]] == ["b4", "h5"]


def test_the_api_gets_the_whole_view_as_plain_json():
    state = play(position("b2 c2", "d7", "b6", players=3), "d7-d8 2?d8 !b6")
    blank = {"mover": None, "put_back": None, "right": None}
    assert json.loads(json.dumps(game.dump_view(game.view(state, 1)))) == {
        "pieces": ["b2", "b6", "c2", "d7"],
        "arrived": [],
        "holders": [0, 1, 2],
        "side": 1,
        "skipped": [],
        "left": [2, 1, 1],
        "actions": 3,
        "last_moves": [
            {"number": 1, "side": 0, "source": "d7", "target": "d8", "open": False, "bluff": None}
        ],
        "sightings": [
            {"number": 2, "cause": "challenged", "seat": 2, "square": "d8", "colour": Side.WEST}
            | {"lies_on": "d7", "mover": 0, "put_back": "d7", "right": True},
            {"number": 3, "cause": "turned-back", "seat": 0, "square": "b6", "colour": Side.NORTH}
            | {"lies_on": "b6", **blank},
        ],
        "search": {"seat": 0, "owed": 2, "turned": ["b6"]},
        "turns": 1,
        "idle_turns": 0,
        "colours": None,
        "ending": None,
        "scores": None,
    }
