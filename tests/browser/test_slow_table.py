from playwright.sync_api import expect

from leagues.disputes.models import Ruling
from tests.browser.chaos import WATCHER, Table
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.disputes import dispute_on, rule
from tests.support.matches import play, seat_at, started_match

#: The figures of the first row of which only a part can be seen.
CUT_FIGURES = """sheet => [...sheet.querySelectorAll("tbody tr:first-child td")].filter((cell) => {
  const range = new Range();
  range.selectNodeContents(cell);
  const { left, right, top, bottom } = range.getBoundingClientRect();
  const shows = (x) => cell.contains(document.elementFromPoint(x, (top + bottom) / 2));
  return shows(left + 1) !== shows(right - 1);
}).map((cell) => cell.textContent)"""


def path_and_cookies(match):
    return match.get_absolute_url(), [session_cookie(seat.player) for seat in match.seats.all()]


def sealed_match():
    return path_and_cookies(started_match(game="chaos", clock_kind="sealed", arrive_seconds=259200))


def five_rounds_and_a_ruling():
    terms = {"agreed_rounds": 6, "clock_kind": "correspondence", "turn_seconds": 86400}
    match = started_match("Annemarie Obermüller", "Ben", game="chaos", **terms)
    for _ in range(5):
        while not play(match, "pass").round.is_over:
            pass
    rule(dispute_on(match), Ruling.Kind.ADJUST, seat=seat_at(match, 0), points=10)
    return path_and_cookies(match)


def sit_down(site, new_page, set_up, sizes):
    path, cookies = site.call(set_up)
    pages = [new_page(size, allow_errors=ABORTS) for size in sizes]
    for page, cookie in zip(pages, cookies, strict=False):
        add_cookie(site, page, cookie)
        page.add_init_script(WATCHER)
        page.goto(site.url + path)
    return pages


def open_turn(table):
    table.button("Open my turn").click()
    expect(table.prompt).to_be_visible()
    table.watch()


def test_a_sealed_seat_watches_what_it_missed_challenges_and_opens_its_search(site, new_page):
    anna, ben = map(Table, sit_down(site, new_page, sealed_match, ["phone", "desktop"]))
    expect(anna.page.get_by_role("timer")).to_have_text("3 days")
    assert_accessible(anna.page)
    open_turn(anna)
    anna.play(1, "b1-b2")

    expect(ben.button("Open my turn")).to_be_visible()
    ben.wait_for(0)
    assert 1 not in ben.noted("beats")
    open_turn(ben)
    assert ben.noted("beats")[-1] == 1
    ben.play(2, "?b2")
    expect(ben.prompt).to_be_hidden()
    open_turn(ben)
    ben.play(3, "concede")
    open_turn(ben)
    ben.play(4, "a5-b5")

    expect(anna.button("Open my turn")).to_be_visible()
    anna.wait_for(1)
    open_turn(anna)
    assert anna.noted("beats")[-3:] == [2, 3, 4]
    ben.press("n")
    expect(ben.page).to_have_url(f"{site.url}/")


def test_the_score_sheet_shows_no_figure_cut_on_a_phone(site, new_page):
    [page] = sit_down(site, new_page, five_rounds_and_a_ruling, ["phone"])
    page.get_by_role("button", name="More").click()
    sheet = page.get_by_role("group", name="Score sheet")
    for distance in (0, 25, 50, 500):
        sheet.evaluate("(sheet, left) => sheet.scrollTo({ left })", distance)
        assert sheet.evaluate(CUT_FIGURES) == []
        expect(sheet.get_by_role("cell", name="+10")).to_be_in_viewport(ratio=0.99)
    page.get_by_text("Propose to the others").click()
    assert_accessible(page)
    page.get_by_role("button", name="Propose a pause").click()
    expect(page.get_by_role("button", name="Take my proposal back")).to_be_visible()
