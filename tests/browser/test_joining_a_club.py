from playwright.sync_api import expect

from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.leagues import make_club, organiser_of


def set_up_club():
    club = make_club("Zur Krone", is_public=True, venue="Gasthaus Krone, Tübingen")
    return session_cookie(organiser_of(club))


def test_a_stranger_finds_a_club_and_an_organiser_lets_them_in(site, new_page):
    hans, olga = new_page("phone"), new_page("phone", allow_errors=["ERR_INTERNET_DISCONNECTED"])
    add_cookie(site, olga, site.call(set_up_club))

    hans.goto(f"{site.url}/clubs/")
    hans.get_by_label("Name or town").fill("Tübingen")
    hans.keyboard.press("Enter")
    hans.wait_for_url("**/?q=*")
    assert_accessible(hans)
    hans.get_by_role("link", name="Zur Krone").click()
    hans.get_by_role("link", name="Ask to join").click()
    hans.get_by_label("Your name").fill("Hans")
    # As on a laptop without a network, which serves the site itself.
    hans.evaluate("Object.defineProperty(navigator, 'onLine', { value: false }).onLine")
    hans.get_by_role("button", name="Ask to join").click()
    expect(hans.get_by_text("You have asked to join")).to_be_visible()
    assert_accessible(hans)

    olga.goto(site.url)
    olga.get_by_role("link", name="1 request to join").click()
    expect(olga.get_by_role("button", name="Accept")).to_be_visible()
    assert_accessible(olga)
    olga.context.set_offline(True)
    olga.get_by_role("button", name="Accept").click()
    expect(olga.get_by_role("alert")).to_have_text("No connection. Please try again.")
    olga.context.set_offline(False)
    expect(olga.get_by_role("alert")).to_have_count(0)
    olga.get_by_role("button", name="Accept").click()
    expect(olga.get_by_text("Hans is now a member")).to_be_visible()

    hans.goto(site.url)
    expect(hans.get_by_text("You are now a member of Zur Krone")).to_be_visible()
