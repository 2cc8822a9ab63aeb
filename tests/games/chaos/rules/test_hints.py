from games.chaos.rules import game
from games.chaos.rules.board import Side
from tests.games.chaos.rules.playouts import playout
from tests.games.chaos.rules.positions import opening, play, position


def hints(state, seat):
    return game.hints(game.view(state, seat), "")


def test_hints_offer_exactly_the_legal_actions():
    for state in (state for players in game.PLAYERS for state in playout(players, 0)[0][:-1:3]):
        for seat in range(state.players):
            given = hints(state, seat)
            offered = {f"?{move.target}" for move in given.challenges.values() if move}
            offered |= {f"!{square}" for square in given.searchable}
            if game.view(state, seat).to_move:
                offered |= {f"{a}-{b}" for a, targets in given.moves.items() for b in targets}
            assert offered == set(game.legal_actions(state, seat)) - {"pass", "concede"}


def test_a_waiting_player_plans_for_their_side_that_moves_next():
    given = hints(play(opening(2), "b1-b2"), 0)
    assert (given.side, set(given.moves["d8"])) == (Side.NORTH, {"c7", "d7", "e7"})


def test_every_rival_side_keeps_its_place_among_the_challenges():
    challenges = hints(play(opening(), "b1-b2"), 2).challenges
    targets = [(side, move and move.target) for side, move in challenges.items()]
    assert targets == [(Side.SOUTH, "b2"), (Side.WEST, None), (Side.EAST, None)]


def test_conceding_costs_one_more_than_is_owed_but_no_more_than_is_left():
    searching = play(position("b2 c2", "b4 c4", "b6", "f4"), "b2-b3 1?b3")
    assert [hints(searching, seat).price for seat in range(4)] == [0, 2, 0, 0]
    assert hints(play(searching, "!c2"), 1).price == 2


def test_only_three_players_are_barred_from_the_goal_at_the_start():
    assert [hints(opening(players), 0).barred for players in (2, 3, 4)] == [False, True, False]
