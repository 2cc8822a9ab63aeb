"""Six long names, in German, at 360 by 640."""

import pytest
from playwright.sync_api import expect

from games.zaxo.rules import game as zaxo
from games.zaxo.rules.state import Phase
from tests.browser import phones
from tests.browser.live import refresh
from tests.browser.phones import NAMES, WIDTH, sit_down
from tests.browser.sessions import add_cookie, session_cookie
from tests.games.zaxo.rules.positions import running
from tests.support.browser import assert_accessible
from tests.support.leagues import make_league, organiser_of, play_matchday


def zaxo_table(phase, slow=False):
    state = [each for each in running(6, phase) if each.turn == 0][1]
    terms = {"clock_kind": "correspondence", "turn_seconds": 86400} if slow else {}
    return phones.full_table("zaxo", zaxo.dump(state), **terms)


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH
    expect(page.locator("#chat summary")).to_be_in_viewport(ratio=0.99)
    assert page.locator(".status-turn").evaluate("turn => turn.scrollWidth <= turn.clientWidth")


@pytest.mark.parametrize("slow", [False, True])
def test_the_turn_the_button_and_the_chat_are_all_in_sight(site, new_page, slow):
    page = sit_down(site, new_page, site.call(zaxo_table, Phase.LAYING, slow))
    expect(page.locator(".status-turn")).to_have_text("Du bist am Zug")
    expect(page.locator("#zx-submit")).to_be_in_viewport(ratio=0.99)
    page.locator("#zx-zoom-in").tap()  # No notice covers it.
    assert_fits(page)


def test_notices_take_no_room_from_the_board_and_are_put_away_by_keyboard(site, new_page):
    match_id = site.call(zaxo_table, Phase.LAYING)
    page = sit_down(site, new_page, match_id)
    site.call(phones.time_out, match_id)
    site.call(phones.raise_dispute, match_id)
    refresh(page)
    # On a busy machine the clock is given time back, which is a notice too.
    notices = page.locator("#notices .notice:visible", has_not_text="gutgeschrieben")
    expect(notices).to_have_count(2)
    expect(page.locator(".status-turn")).to_have_text(f"{NAMES[1]} ist am Zug")
    board = page.locator("#zx-svg").bounding_box()
    assert_fits(page)
    assert_accessible(page)

    page.locator("#hide-notices").press("Enter")
    expect(notices).to_have_count(0)
    assert page.locator("#zx-svg").bounding_box() == board
    page.reload()
    expect(page.locator("#show-notices")).to_be_visible()
    site.call(phones.propose_a_pause, match_id)
    refresh(page)
    expect(notices).to_contain_text(["schlägt eine Pause vor"])
    expect(notices).to_have_count(1)
    page.locator("#hide-notices").press("Enter")
    page.keyboard.press("Enter")
    expect(notices).to_have_count(3)


def test_rebuilding_speaks_of_jokers_and_marks_the_picked_tile(site, new_page):
    page = sit_down(site, new_page, site.call(zaxo_table, Phase.REBUILDING))
    advice, ring = page.locator("#zx-advice > :visible"), page.locator("#zx-picked")
    expect(advice).to_contain_text("Joker")
    expect(ring).to_be_hidden()
    tile = page.locator("[data-why=bridge]").first
    tile.click()
    expect(advice).to_contain_text("Es liegt am Rand")
    expect(ring).to_be_visible()
    expect(ring).to_have_attribute("transform", tile.get_attribute("transform"))


def test_the_final_chaos_board_stays_large(site, new_page):
    match_id = site.call(phones.full_table, "chaos")
    page = sit_down(site, new_page, match_id)
    site.call(phones.pass_to_the_end, match_id)
    refresh(page)
    expect(page.get_by_role("button", name="Nächste Runde")).to_be_in_viewport(ratio=0.99)
    assert page.locator("#ch-svg").bounding_box()["height"] > 230
    assert_fits(page)


def test_a_link_that_cannot_be_copied_is_shown_and_not_called_copied(site, new_page):
    page = sit_down(site, new_page, site.call(zaxo_table, Phase.LAYING))
    page.evaluate("""() => {
      delete Navigator.prototype.clipboard;
      delete Navigator.prototype.share;
      document.execCommand = () => false;
    }""")
    shown = []
    page.on("dialog", lambda dialog: (shown.append(dialog.default_value), dialog.dismiss()))
    page.locator("#panel-toggle").click()
    label = page.locator("#share").inner_text()
    with page.expect_event("dialog"):
        page.locator("#share").click()
    assert shown == [page.url]
    expect(page.locator("#share")).to_have_text(label)


def test_no_field_is_so_small_that_an_iphone_would_zoom_in(site, new_page):
    page = sit_down(site, new_page, site.call(zaxo_table, Phase.LAYING))
    typed = (
        "select, textarea, input:not([type=hidden], [type=radio], [type=checkbox], [type=range])"
    )
    for address in page.url, f"{site.url}/new/", f"{site.url}/accounts/":
        page.goto(address)
        sizes = page.locator(typed).evaluate_all(
            "fields => fields.map(field => parseFloat(getComputedStyle(field).fontSize))"
        )
        assert min(sizes) >= 16


def league_with_an_absence():
    league = make_league(NAMES)
    play_matchday(league, 1, absent=NAMES[:1])
    return league.get_absolute_url(), session_cookie(organiser_of(league.club))


def test_the_standings_show_a_note_whole_and_the_tabs_in_one_row(site, new_page):
    path, cookie = site.call(league_with_an_absence)
    page = new_page("phone", locale="de", viewport={"width": WIDTH, "height": phones.HEIGHT})
    add_cookie(site, page, cookie)
    page.goto(site.url + path)
    note = page.locator(".day small")
    expect(note).to_have_text("abwesend")
    assert note.evaluate("note => note.scrollWidth <= note.clientWidth")
    tops = page.locator(".tabs a").evaluate_all("tabs => tabs.map(tab => tab.offsetTop)")
    assert tops == tops[:1] * 4
