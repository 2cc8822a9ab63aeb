"""What every game's table does: clocks, live updates, spectators, the end and the replay."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from games.records import referee
from tests.browser.live import (
    hold_next_refresh,
    is_refresh,
    reload_counting_events,
    wait_for_events,
)
from tests.browser.matches import ABORTS, gather_players
from tests.browser.zaxo import Table, lay_any_tile, start_match
from tests.support.browser import assert_accessible

OFFLINE = (*ABORTS, "htmx:sendError", "ERR_INTERNET_DISCONNECTED")


def test_a_turn_times_out_and_the_page_says_so(site, new_page):
    page = new_page("phone", allow_errors=ABORTS)
    page.goto(f"{site.url}/new/")
    assert_accessible(page)
    page.get_by_label("Seat 2", exact=True).select_option("Easy bot")
    page.get_by_label("Time for a turn").select_option("10 seconds")
    page.get_by_role("button", name="Set the table").click()
    assert_accessible(page)
    page.get_by_role("button", name="I am ready").click()

    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_role("timer")).to_have_text(re.compile("0:0[1-8]"))
    expect(page.locator(".notice", has_text="the server moved for you")).to_be_visible()
    expect(Table(page).tiles).to_have_count(2)


def test_a_phone_that_was_away_says_so_and_catches_up_without_a_reload(site, new_page):
    anna, ben = start_match(site, new_page)
    watcher = new_page("phone", allow_errors=OFFLINE)
    watcher.goto(anna.page.url)
    expect(watcher.get_by_text("You are watching.")).to_be_visible()
    expect(watcher.locator("[data-tile]")).to_have_count(0)
    watcher.evaluate("window.neverReloaded = true")

    watcher.context.set_offline(True)
    expect(watcher.get_by_text("Connection lost")).to_be_visible()
    for table in (anna, ben, anna):
        lay_any_tile(table)
    watcher.context.set_offline(False)

    expect(Table(watcher).tiles).to_have_count(3)
    expect(watcher.get_by_text("Connection lost")).to_be_hidden()
    assert watcher.evaluate("window.neverReloaded")
    expect(ben.page.locator("#announcer")).to_contain_text(re.compile("Anna.*Your turn"))


def test_resign_replay_record_and_rematch(site, new_page):
    anna, ben = start_match(site, new_page, anna="phone")
    lay_any_tile(anna)
    lay_any_tile(ben)
    anna.page.on("dialog", lambda dialog: dialog.accept())
    anna.button("More").click()
    anna.button("Resign").click()
    expect(ben.page.get_by_role("heading", name="You win the match!")).to_be_visible()
    assert_accessible(anna.page)

    anna.button("Rematch").click()
    expect(ben.button("Join the rematch")).to_be_visible()
    ben.page.get_by_role("link", name="Replay").click()
    for _ in range(2):
        ben.button("Next").click()
    expect(ben.tiles).to_have_count(2)
    assert_accessible(ben.page)
    with ben.page.expect_download() as download:
        ben.page.get_by_role("link", name="Download record").click()
    assert referee(json.loads(download.value.path().read_text()))["ok"]

    ben.page.get_by_role("link", name="Back to the match").click()
    ben.button("Join the rematch").click()
    expect(anna.page.get_by_role("listitem").filter(has_text="Ben")).to_be_visible()


def test_the_pages_around_the_table_fit_a_phone_and_are_accessible_in_the_dark(site, new_page):
    page = new_page("phone", color_scheme="dark")
    for path in ("/", "/lobby/", "/rules/", "/new/"):
        page.goto(site.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert_accessible(page)


def test_news_that_arrives_during_a_press_does_not_swallow_the_click(site, new_page):
    anna, ben = gather_players(site, new_page, "zaxo", ["desktop", "phone"])
    anna.clock.set_fixed_time(datetime.now(UTC))  # However slow the machine, the press is short.
    refresh = hold_next_refresh(anna)
    anna.get_by_role("button", name="I am ready").hover()
    anna.mouse.down()
    ben.get_by_role("button", name="I am ready").click()
    expect(ben.get_by_text("not ready yet")).to_have_count(1)
    with anna.expect_response(lambda answer: is_refresh(answer.url) and answer.status == 200):
        refresh.continue_()
    anna.wait_for_function("() => !document.querySelector('#table.htmx-request')")
    anna.mouse.up()
    expect(anna.locator("#zx-prompt")).to_be_visible()


def test_a_tap_on_ready_counts_before_any_script_has_loaded(site, new_page):
    pages = gather_players(site, new_page, "zaxo", ["phone", "phone"], java_script_enabled=False)
    for page in pages:
        page.get_by_role("button", name="I am ready").click()
    expect(pages[1].locator("#zx-prompt")).to_be_visible()


def test_an_action_is_sent_though_one_refresh_hangs_and_another_waits(site, new_page):
    anna, ben = gather_players(site, new_page, "zaxo", ["phone", "phone"])
    anna.get_by_role("button", name="I am ready").click()
    expect(ben.get_by_text("not ready yet")).to_have_count(1)
    ben.route(is_refresh, lambda never_answered: None)
    ben.evaluate("() => [1, 2].forEach(() => htmx.trigger('#table', 'refresh'))")
    with ben.expect_request("**/ready/", timeout=5000):  # A refresh would give up after ten.
        ben.get_by_role("button", name="I am ready").click()
    expect(anna.locator("#zx-prompt")).to_be_visible()


def test_news_that_arrives_while_a_refresh_is_under_way_is_fetched_after_it(site, new_page):
    anna, ben = gather_players(site, new_page, "zaxo", ["phone", "phone"])
    ben.clock.set_fixed_time(datetime.now(UTC))  # No poll comes to the rescue.
    reload_counting_events(ben)
    refresh = hold_next_refresh(ben)
    anna.get_by_role("button", name="I am ready").click()
    wait_for_events(ben, 2)
    expect(anna.get_by_text("not ready yet")).to_have_count(1)
    refresh.fulfill(status=204)
    expect(ben.get_by_text("not ready yet")).to_have_count(1)


def test_a_refresh_that_gave_way_to_a_declined_action_is_sent_again(site, new_page):
    _, ben = start_match(site, new_page, ben="desktop")
    ben.page.clock.set_fixed_time(datetime.now(UTC))  # No poll comes to the rescue.
    ben.page.on("dialog", lambda dialog: dialog.dismiss())
    hold_next_refresh(ben.page)
    with ben.page.expect_response(lambda answer: is_refresh(answer.url)) as again:
        ben.button("Resign").click()
    assert again.value.ok
