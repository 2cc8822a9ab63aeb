"""A second tap, while the answer to the first is still on its way."""

import pytest
from playwright.sync_api import expect

from games.models import Match, Seat
from tests.browser.matches import ABORTS
from tests.support.matches import waiting_match


def open_table():
    return waiting_match("Anna", None, None).get_absolute_url()


def holders_at(url):
    return [str(seat) for seat in Seat.objects.filter(match=url.split("/")[-2])]


def count_matches():
    return Match.objects.count()


def tap_twice(page, name, *, cookies_arrive=False):
    """The server acts on the first tap, but the browser drops that answer for the second's."""

    def answer_is_dropped(route):
        cookies = page.context.cookies()
        assert route.fetch(max_redirects=0).status == 302
        if not cookies_arrive:
            page.context.clear_cookies()
            page.context.add_cookies(cookies)
        route.fulfill(status=204)

    page.route(lambda url: "/join/" in url or "/new/" in url, answer_is_dropped, times=1)
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name=name).tap()
    page.get_by_role("button", name=name).tap()


@pytest.mark.parametrize("cookies_arrive", [False, True])
def test_a_double_tap_takes_one_seat(site, new_page, cookies_arrive):
    page, path = new_page("phone", allow_errors=ABORTS), site.call(open_table)
    page.goto(site.url + path)
    page.locator("[name=name]").fill("Ben")
    # The table must not redraw itself for the new guest between the taps.
    page.route("**/*seen=*", lambda route: route.fulfill(status=204))
    tap_twice(page, "Take a seat", cookies_arrive=cookies_arrive)
    expect(page.get_by_role("button", name="I am ready")).to_be_visible()
    assert site.call(holders_at, path) == ["Anna", "Ben", "Open seat"]


@pytest.mark.parametrize(
    ("path", "button"), [("/new/zaxo/", "Set the table"), ("/rules/zaxo/", "bot")]
)
def test_a_double_tap_makes_one_match_and_back_makes_another(site, new_page, path, button):
    page, before = new_page("phone", allow_errors=ABORTS), site.call(count_matches)
    page.goto(site.url + path)
    tap_twice(page, button)
    page.wait_for_url("**/matches/**")
    expect(page.locator("#banner")).to_be_attached()  # The guest is signed in.
    assert site.call(count_matches) == before + 1

    page.goto(site.url + path)
    page.get_by_role("button", name=button).tap()
    page.wait_for_url("**/matches/**")
    page.go_back()
    page.get_by_role("button", name=button).tap()
    page.wait_for_url("**/matches/**")
    assert site.call(count_matches) == before + 3


def test_a_message_whose_answer_was_lost_is_said_once_and_can_then_be_said_again(site, new_page):
    page = new_page(allow_errors=(*ABORTS, "ERR_FAILED", "htmx:sendError"))
    page.goto(site.url + site.call(open_table))
    page.get_by_role("button", name="Take a seat").click()
    page.locator("#chat summary").click()

    def answer_is_lost(route):
        route.fetch()
        route.abort()

    field = page.get_by_label("Your message")
    page.route("**/chat/say/", answer_is_lost, times=1)
    field.fill("Hm")
    field.press("Enter")
    expect(page.locator("#chat-refusal")).to_contain_text("did not get through")
    for count in (1, 2):
        field.fill("Hm")
        field.press("Enter")
        expect(field).to_have_value("")
        expect(page.locator("[data-message]")).to_have_count(count)
