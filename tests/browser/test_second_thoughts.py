"""Questions that have to outlast a live update."""

from playwright.sync_api import expect

from games.models import Match
from games.services import seats
from tests.browser.live import refresh
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.matches import make_user, waiting_match


def host_a_match():
    anna = make_user("Anna")
    match = waiting_match(anna, None, None)
    Match.objects.filter(pk=match.pk).update(host=anna)
    return match.id, session_cookie(anna)


def ben_joins(match_id):
    seats.join(match_id=match_id, player=make_user("Ben"))


def test_calling_a_match_off_asks_and_goes_on_asking_while_others_arrive(site, new_page):
    match_id, cookie = site.call(host_a_match)
    page = new_page("phone")
    add_cookie(site, page, cookie)
    page.goto(f"{site.url}/matches/{match_id}/")
    yes = page.get_by_role("button", name="Yes, call it off")
    expect(yes).to_be_hidden()
    page.get_by_text("Call the match off").press("Enter")
    site.call(ben_joins, match_id)
    refresh(page)
    expect(page.get_by_role("list", name="Seats")).to_contain_text("Ben")
    assert_accessible(page)
    yes.click()
    expect(page.get_by_role("heading", name="This match was called off")).to_be_visible()
