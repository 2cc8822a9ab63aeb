from playwright.sync_api import expect

from accounts.models import User
from leagues.models import PastResult
from tests.browser.sessions import add_cookie, session_cookie
from tests.leagues.past.sheets import CLUB_SHEET
from tests.support.browser import assert_accessible
from tests.support.leagues import make_club, make_member


def set_up_club():
    user = User.objects.create_user("keeper-of-old-tables", name="Olga")
    club = make_club("Zur Linde", organiser=user)
    make_member(club, "Otto Rothe")
    return session_cookie(user), f"{club.get_absolute_url()}past/"


def stored_names():
    results = PastResult.objects.filter(member__club__name="Zur Linde")
    return [result.member.name for result in results]


def test_a_pasted_season_is_imported_and_undone_in_german_on_a_phone(site, new_page):
    cookie, path = site.call(set_up_club)
    page = new_page("phone", locale="de-DE")
    add_cookie(site, page, cookie)
    page.goto(site.url + path)
    page.get_by_label("Name der neuen Serie").fill("Meisterschaft")
    page.get_by_label("Oder füge die Tabelle ein").fill(CLUB_SHEET)
    page.get_by_label("Name der neuen Serie").press("Enter")

    page.get_by_label("Otto Roth", exact=True).select_option(label="Otto Rothe")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)
    page.get_by_role("button", name="Diese Saison importieren").press("Enter")

    expect(page.get_by_role("heading", level=1)).to_have_text("Vereinsmeisterschaft 2019")
    assert site.call(stored_names) == ["Müller, Anna", "Karl Weiß", "Otto Rothe"]
    page.get_by_role("link", name="Import rückgängig machen").click()
    page.get_by_role("button", name="Saison entfernen").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Zur Linde")
    assert site.call(stored_names) == []
