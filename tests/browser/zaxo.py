"""Plays Zaxo on a page as a person does: by what is on screen, with clicks or taps."""

from playwright.sync_api import expect

from games.zaxo.rules import game, options
from games.zaxo.rules.notation import format_cell, parse_action
from games.zaxo.rules.tiles import NAMES
from tests.browser.matches import seat_players, store_state


class Table:
    def __init__(self, page):
        self.page = page
        self.svg = page.locator("#zx-svg")
        self.preview = page.locator("#zx-preview")
        self.prompt = page.locator("#zx-prompt")
        self.submit = page.locator("#zx-submit")
        self.tiles = page.locator("[data-at]")
        self.lit_cells = page.locator("[data-cell][data-fit=yes]")
        self.lit_tiles = page.locator("[data-tile][data-fit=yes]")

    @property
    def hand(self):
        return tuple(
            self.page.locator("[data-tile]").evaluate_all("all => all.map(e => e.dataset.tile)")
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def in_hand(self, face):
        return self.page.locator(f"[data-tile={NAMES[face]}]")

    def cell(self, cell):
        return self.page.locator(f'[data-cell="{format_cell(cell)}"]')

    def tile(self, cell):
        return self.page.locator(f'[data-at="{format_cell(cell)}"]')

    def wait_for_turn(self):
        expect(self.page.locator("[data-your-turn]")).to_be_visible()

    def lift(self, cell):
        self.tile(cell).click()
        self.button("Lift tile").click()
        expect(self.button("Put back")).to_be_visible()

    def place(self, placement):
        """Bring a tile to its cell and turn it, without confirming."""
        if placement.source is None:
            self.in_hand(placement.face).click()
        else:
            self.lift(placement.source)
        self.cell(placement.cell).click()
        for _ in range(6):
            if self.preview.get_attribute("data-face") == placement.face:
                return
            self.cell(placement.cell).click()
        raise AssertionError(f"turning never gave {placement.face}")

    def compose(self, action):
        first, *second = parse_action(action)
        self.place(first)
        if second:
            self.button("Try two tiles").click()
            expect(self.button("Cancel try")).to_be_visible()
            self.place(second[0])

    def play(self, action):
        self.wait_for_turn()
        table = self.page.locator("#table [data-version]")
        version = table.get_attribute("data-version")
        self.compose(action)
        self.submit.click()
        expect(table).not_to_have_attribute("data-version", version)


def start_match(site, new_page, *, anna="desktop", ben="desktop", **options):
    """Seat Anna and Ben, on screens of these sizes, and wait for the first round."""
    tables = [Table(page) for page in seat_players(site, new_page, "zaxo", [anna, ben], **options)]
    for table in tables:
        expect(table.prompt).to_be_visible()
    return tables


def lay_any_tile(table):
    table.wait_for_turn()
    laid = table.tiles.count()
    table.page.locator("[data-cell]:not([data-fit=no])").first.click()
    table.lit_tiles.first.click()
    table.submit.click()
    expect(table.tiles).not_to_have_count(laid)


def set_position(site, tables, state):
    store_state(site, [table.page for table in tables], game.dump(state))


def eager_action(state):
    """A win, or else a move that leaves one, so that the round is short."""
    view = game.view(state, state.turn)
    if wins := options.one_tile_wins(view) or options.two_tile_wins(view):
        return wins[0]

    def leaves_a_win(action):
        after = game.apply(state, state.turn, action)
        return options.two_tile_wins(game.view(after, after.turn))

    actions = options.quiet_actions(view)
    return next(filter(leaves_a_win, actions), actions[0])
