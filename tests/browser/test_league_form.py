from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import User
from leagues.models import Club
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible


def set_up_club():
    club = Club.objects.create(name="Zur Linde")
    user = User.objects.create_user("organiser-of-the-linde", name="Olga")
    club.members.create(user=user, name="Olga", is_organiser=True)
    return session_cookie(user), reverse("leagues:new_league", args=[club.id])


def test_the_form_takes_the_browsers_zone_and_answers_as_it_is_filled(site, new_page):
    cookie, path = site.call(set_up_club)
    page = new_page("phone", timezone_id="Europe/Vienna")
    add_cookie(site, page, cookie)
    page.goto(site.url + path)

    page.get_by_label("Name", exact=True).fill("Spring league")
    page.get_by_label("First matchday").fill(str(timezone.localdate() + timedelta(days=7)))
    expect(page.get_by_text("The dates (Europe/Vienna)")).to_be_visible()
    page.get_by_role("radio", name="By correspondence").check()
    expect(page.locator("#dates")).to_contain_text("All matchdays open together")
    page.get_by_text("More settings").click()
    page.get_by_text("Online or in person").click()
    expect(page.locator("#estimate")).to_contain_text("closes after 28 days")
    page.get_by_label("Days until a matchday closes").fill("7")
    page.keyboard.press("Tab")
    expect(page.locator("#estimate")).to_contain_text("past their closing date")
    assert_accessible(page)

    page.get_by_role("button", name="Create the league").click()
    expect(page.get_by_role("link", name="Enter members")).to_be_visible()
    assert_accessible(page)
