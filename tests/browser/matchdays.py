"""Brings browsers to a matchday whose check-in is open."""

from tests.browser.sessions import add_cookie, session_cookie
from tests.support.leagues import organiser_of
from tests.support.matchdays import live_league


def set_up_matchday():
    league = live_league(["Anna", "Ben", "Cem", "Dora"], table_size=2)
    users = organiser_of(league.club), league.club.members.get(name="Anna").user
    return league.matchdays.first().get_absolute_url(), [session_cookie(user) for user in users]


def open_matchday(site, new_page, **options):
    """The phones of the organiser and of Anna, both on the entrants' page."""
    path, cookies = site.call(set_up_matchday)
    pages = [new_page("phone", **options) for _ in cookies]
    for page, cookie in zip(pages, cookies, strict=True):
        add_cookie(site, page, cookie)
        page.goto(site.url + path)
    return pages
