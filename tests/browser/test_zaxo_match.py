"""Whole rounds and their endings, played by clicking."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.zaxo.rules import game, options
from games.zaxo.rules.hints import Lift
from games.zaxo.rules.notation import format_placement, parse_action
from games.zaxo.rules.state import State
from tests.browser.zaxo import eager_action, set_position, start_match
from tests.games.zaxo.rules.playouts import is_rebuilding, joker_wins, position_where
from tests.support.browser import assert_accessible


def play_round(tables, first):
    """Play from the hands that the pages show, and return the scores."""
    tables[first].wait_for_turn()
    for table in tables:
        expect(table.page.locator("[data-tile]")).to_have_count(29)
    state = State(layout={}, hands=tuple(table.hand for table in tables), stock=(), turn=first)
    while state.turn is not None:
        action = eager_action(state)
        tables[state.turn].play(action)
        state = game.apply(state, state.turn, action)
    for table in tables:
        expect(table.page.locator(".zx-closed").first).to_be_attached()
        expect(table.page.locator(".result")).to_contain_text(
            f"{('Anna', 'Ben')[state.winner]} closed"
        )
    return game.scores(state)


@pytest.mark.smoke
def test_two_browsers_play_a_match_of_two_rounds(site, new_page):
    tables = start_match(site, new_page, anna="phone", rounds=2)
    first = play_round(tables, 0)
    for table in tables:
        table.button("Next round").click()
    second = play_round(tables, 1)

    totals = [f"{a + b}".replace("-", "\N{MINUS SIGN}") for a, b in zip(first, second, strict=True)]
    for table in tables:
        expect(table.button("Rematch")).to_be_visible()
        for name, total in zip(("Anna", "Ben"), totals, strict=True):
            row = table.page.locator(".result tr", has_text=name)
            expect(row.get_by_role("cell").last).to_have_text(total)


def test_a_failed_two_tile_try_costs_nothing_and_a_good_one_wins(site, new_page):
    anna, ben = start_match(site, new_page, anna="phone", color_scheme="dark")
    state = position_where(lambda view: len(view.layout) > 6 and options.two_tile_wins(view))
    view = game.view(state, 0)
    set_position(site, [anna, ben], state)
    wins = options.two_tile_wins(view)
    first = options.quiet_actions(view)[0]
    seconds = options.quiet_actions(game.view(replace(game.apply(state, 0, first), turn=0), 0))

    anna.compose(f"{first} {seconds[0]}")
    assert_accessible(anna.page)
    anna.submit.click()
    expect(anna.page.get_by_role("alert")).to_contain_text("close no line")
    expect(anna.preview).to_be_visible()
    expect(ben.tiles).to_have_count(len(state.layout))

    anna.button("Cancel try").click()
    expect(anna.tiles).to_have_count(len(state.layout))
    anna.play(wins[0])
    expect(ben.page.locator(".result")).to_contain_text("Anna closed")


def test_rebuilding_moves_an_inner_tile_only_to_win_and_leaves_a_joker(site, new_page):
    anna, ben = start_match(site, new_page, anna="phone")
    state = position_where(lambda view: view.locked and joker_wins(view))
    view = game.view(state, 0)
    set_position(site, [anna, ben], state)
    expect(anna.page.get_by_text(f"{30 - state.rebuilding_turns} turns left")).to_be_visible()

    anna.tile(view.locked).click()
    expect(anna.prompt).to_contain_text("may not be lifted", use_inner_text=True)
    expect(anna.button("Lift tile")).to_be_disabled()
    assert_accessible(anna.page)

    (win,) = parse_action(joker_wins(view)[0])
    (offer,) = game.hints(view, "{},{}>".format(*win.source)).offers
    tries = (win._replace(cell=cell, face=faces[0]) for cell, faces in offer.fits.items())
    anna.place(next(move for move in tries if format_placement(move) not in joker_wins(view)))
    expect(anna.tile(win.source)).to_have_attribute("data-mark", "joker")
    anna.submit.click()
    expect(anna.page.get_by_role("alert")).to_contain_text("only to close a line")
    anna.button("Put back").click()
    expect(anna.tile(win.source)).to_have_attribute("data-lift", Lift.INNER)

    anna.play(format_placement(win))
    expect(ben.tile(win.source)).to_have_attribute("data-mark", "joker")
    expect(ben.page.locator(".result")).to_contain_text("It took a joker.")
    assert_accessible(ben.page)


def test_rebuilding_goes_on_with_an_outer_tile_and_ends_with_two(site, new_page):
    tables = start_match(site, new_page)
    state = position_where(lambda view: is_rebuilding(view) and view.two_tiles_allowed)
    set_position(site, tables, state)
    move = next(
        action
        for action in options.quiet_actions(game.view(state, 0))
        if options.two_tile_wins(game.view(game.apply(state, 0, action), 1))
    )
    tables[0].play(move)
    tables[1].play(options.two_tile_wins(game.view(game.apply(state, 0, move), 1))[0])
    expect(tables[0].page.locator(".result")).to_contain_text("Ben closed")
