"""Picking, tracing and moving about the board, by mouse, finger and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from games.zaxo.drawing.words import describe_face
from games.zaxo.rules import game, options
from games.zaxo.rules.lines import trace
from tests.browser.live import hold_next_refresh
from tests.browser.zaxo import set_position, start_match
from tests.games.zaxo.rules.playouts import position_where
from tests.support.browser import assert_accessible


@pytest.fixture
def state():
    return position_where(lambda view: len(view.layout) >= 8)


@pytest.fixture
def tables(site, new_page, state):
    """Anna is to move, on a desktop. Ben has a phone."""
    tables = start_match(site, new_page, ben="phone", reduced_motion="reduce")
    set_position(site, tables, state)
    return tables


class Fingers:
    """Real touch events, which Playwright itself offers only for taps."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tile_width(table):
    return table.tiles.first.bounding_box()["width"]


def turnable(view):
    """A tile and a cell that it fits in several ways."""
    return next(
        (offer, cell)
        for offer in reversed(game.hints(view, "").offers)
        for cell, faces in offer.fits.items()
        if len(faces) > 1
    )


def quiet_move_that_spares(state, offer, cell):
    """A move of Anna's after which Ben's tile fits the cell as it did."""

    def spares(action):
        offers = game.hints(game.view(game.apply(state, 0, action), 1), "").offers
        return any(o.face == offer.face and o.fits.get(cell) == offer.fits[cell] for o in offers)

    return next(filter(spares, options.quiet_actions(game.view(state, 0))))


def test_either_choice_lights_up_the_other_and_lines_can_be_traced(tables, state):
    anna, _ = tables
    offers = game.hints(game.view(state, 0), "").offers
    offer = next(offer for offer in offers if offer.fits)
    cell = next(iter(offer.fits))

    anna.in_hand(offer.face).click()
    expect(anna.lit_cells).to_have_count(len(offer.fits))
    expect(anna.submit).to_be_disabled()
    anna.in_hand(offer.face).click()
    anna.cell(cell).click()
    expect(anna.lit_tiles).to_have_count(sum(cell in offer.fits for offer in offers))
    assert_accessible(anna.page)

    colour = max(state.layout[0, 0])
    line = trace(state.layout, (0, 0), colour)
    x, y = anna.tile((0, 0)).evaluate(
        """tile => {
          const bend = tile.querySelector(".zx-bends").lastElementChild;
          const { x, y } = new DOMPoint(41, 0).matrixTransform(bend.getScreenCTM());
          return [x, y];
        }"""
    )
    anna.page.mouse.move(x, y)
    expect(anna.page.locator(f".zx-{colour}[data-traced]")).to_have_count(len(line.cells))
    anna.page.mouse.move(1, 1)
    expect(anna.page.locator("[data-traced]")).to_have_count(0)
    anna.page.mouse.click(x, y)
    anna.page.mouse.move(1, 1)
    expect(anna.page.locator("#zx-caption")).to_contain_text(f"length {len(line.cells)}")

    fitted = tile_width(anna)
    anna.button("Zoom in").click()
    closer = tile_width(anna)
    anna.page.mouse.move(x, y)
    anna.page.mouse.wheel(0, -100)
    anna.page.wait_for_function("() => new Promise(requestAnimationFrame)")
    assert fitted < closer < tile_width(anna)
    anna.button("Show the whole board").click()
    assert tile_width(anna) == pytest.approx(fitted)


def test_a_tile_can_be_laid_by_keyboard_alone(tables, state):
    anna, ben = tables
    keys = anna.page.keyboard
    offer, cell = turnable(game.view(state, 0))

    def press_until(key, locator):
        for _ in range(40):
            if locator.evaluate("element => element.contains(document.activeElement)"):
                return
            keys.press(key)
        raise AssertionError(f"{key} never reached {locator}")

    press_until("Tab", anna.page.locator("#zx-tiles"))
    keys.press("Enter")
    expect(anna.page.locator("#speech")).to_contain_text("line, length")
    press_until("Tab", anna.page.locator("#zx-hand"))
    press_until("ArrowLeft", anna.in_hand(offer.face))
    keys.press("Enter")
    press_until("ArrowRight", anna.cell(cell))
    keys.press("Enter")
    keys.press("Space")
    face = offer.fits[cell][1]
    expect(anna.preview).to_have_attribute("data-face", face)
    expect(anna.page.locator("#speech")).to_contain_text(describe_face(face))
    press_until("Tab", anna.submit)
    keys.press("Enter")

    expect(ben.tile(cell)).to_have_accessible_name(re.compile(describe_face(face)))
    expect(anna.page.locator("#zx-hand :focus")).to_have_count(1)


def test_dragging_and_pinching_move_the_board_and_never_a_tile(tables, state):
    anna, ben = tables
    offer, cell = turnable(game.view(state, 1))
    ben.in_hand(offer.face).tap()
    ben.cell(cell).tap()
    fingers = Fingers(ben.page)
    x, y = middle(ben.cell(cell))

    # A drag this short still ends in a click, as far as the browser is concerned.
    fingers.send("touchStart", (x, y))
    fingers.send("touchMove", (x + 12, y))
    fingers.send("touchEnd")

    x, y = middle(ben.cell(cell))
    fingers.send("touchStart", (x, y))
    fingers.send("touchMove", (x - 20, y))
    anna.play(quiet_move_that_spares(state, offer, cell))
    ben.wait_for_turn()
    fingers.send("touchMove", (x - 40, y + 30))
    fingers.send("touchEnd")
    assert middle(ben.cell(cell)) == pytest.approx((x - 40, y + 30), abs=2)

    before = tile_width(ben)
    x, y = middle(ben.svg)
    fingers.send("touchStart", (x - 40, y), (x + 40, y))
    fingers.send("touchMove", (x - 60, y), (x + 60, y))
    fingers.send("touchEnd")
    assert tile_width(ben) == pytest.approx(before * 1.5, rel=0.05)

    expect(ben.preview).to_have_attribute("data-face", offer.fits[cell][0])
    expect(ben.tiles).to_have_count(len(state.layout) + 1)


def test_a_selection_and_the_view_survive_the_move_of_another(tables, state):
    anna, ben = tables
    offer, cell = turnable(game.view(state, 1))
    hand = ben.page.locator("#zx-hand")
    ben.in_hand(offer.face).tap()
    ben.cell(cell).tap()
    ben.button("Zoom out").tap()
    ben.button("Turn the tile").click()
    expect(ben.submit).to_be_disabled()
    scrolled, box = hand.evaluate("hand => hand.scrollLeft"), ben.svg.get_attribute("viewBox")
    assert scrolled > 0

    # The news waits for a finger that is on the hand, and arrives when it lifts.
    fingers = Fingers(ben.page)
    refresh = hold_next_refresh(ben.page)
    fingers.send("touchStart", middle(hand))
    anna.play(quiet_move_that_spares(state, offer, cell))
    with ben.page.expect_response(lambda answer: "seen=" in answer.url and answer.status == 200):
        refresh.continue_()
    expect(ben.tiles).to_have_count(len(state.layout))
    fingers.send("touchCancel")
    ben.wait_for_turn()
    expect(ben.preview).to_have_attribute("data-face", offer.fits[cell][1])
    expect(ben.button("Turn the tile")).to_be_focused()
    assert hand.evaluate("hand => hand.scrollLeft") == scrolled
    assert ben.svg.get_attribute("viewBox") == box
    assert ben.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    ben.submit.tap()
    expect(anna.tile(cell)).to_be_visible()
