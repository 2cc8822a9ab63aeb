"""An organiser takes a club from its member list to a champion, by the pages alone."""

from collections import Counter
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import User
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible

CHAMPION, NO_SHOW, LEAVER = "Anna", "Jürgen", "Mia"
NAMES = [
    *(CHAMPION, "Ben", "Cem", "Dora", "Emil", "Frida", "Gustav"),
    *("Hanna", "Ilse", NO_SHOW, "Karl", "Lotte", LEAVER),
]


def sign_up_organiser():
    return session_cookie(User.objects.create_user("organiser-of-a-season", name="Olga"))


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def found_club(page):
    follow(page, "Found a club")
    page.get_by_label("Name").fill("Zum Anker")
    press(page, "Found the club")
    follow(page, "Import a member list")
    page.locator("textarea").fill("\n".join(["Name", *NAMES]))
    press(page, "Show the preview")
    expect(page.get_by_text("13 people become members.")).to_be_visible()
    press(page, "Import this list")


def plan_league(page):
    follow(page, "Plan a league")
    page.get_by_role("radio", name="Club evenings").check()
    page.get_by_label("Name", exact=True).fill("Winter league")
    page.get_by_label("First matchday").fill(str(timezone.localdate() + timedelta(days=7)))
    page.get_by_text("More settings").click()
    page.get_by_text("Dates", exact=True).click()
    page.get_by_label("Matchdays", exact=True).fill("2")
    page.get_by_text("Online or in person").click()
    page.get_by_label("Rounds a match").fill("1")
    press(page, "Create the league")
    follow(page, "Enter members")
    for name in NAMES:
        page.get_by_label(name, exact=True).check()
    press(page, "Enter those ticked")
    follow(page, "Done")


def play_matchday(page, *, entrants, loss, absent=()):
    """Return the scores as typed. Whatever the draw, only the champion wins 30.

    Her opponents each score `loss`. The other tables end while rebuilding: 20, and 0 for the rest.
    """
    follow(page, "Go to the matchday")
    press(page, "Tick all who are not excused")
    expect(page.get_by_text(f"{entrants} of {entrants} play")).to_be_visible()
    for name in absent:
        press(page, name)
    expect(page.get_by_text(f"{entrants - len(absent)} of {entrants} play")).to_be_visible()
    press(page, "Draw the tables")
    expect(page.get_by_text("If you publish the draw, it starts now.")).to_be_visible()
    press(page, "Publish the draw")
    expect(page.get_by_text("The draw is published.")).to_be_visible()

    sheets = page.get_by_role("link", name="Enter scores")
    sheets.first.wait_for()
    tables, typed = sheets.count(), {}
    sheets.first.click()
    for number in range(1, tables + 1):
        expect(page.get_by_role("heading", name=f"Table {number}")).to_be_visible()
        page.wait_for_load_state()
        seated = page.locator(".score label").all_inner_texts()
        winner, won, lost = (CHAMPION, 30, loss) if CHAMPION in seated else (seated[0], 20, 0)
        for name in seated:
            typed[name] = won if name == winner else lost
            page.get_by_label(name, exact=True).fill(str(typed[name]))
        press(page, "Save the scores")
    follow(page, "Go on with the league")
    return typed


def withdraw(page, name):
    follow(page, "Enter or withdraw")
    page.get_by_role("listitem").filter(has_text=name).get_by_role("link").click()
    press(page, "Withdraw")
    follow(page, "Done")


def points_in(table, *, column):
    """By name, from the top of the table down."""
    expect(table.locator("tbody tr")).to_have_count(len(NAMES))
    names = table.locator("tbody th bdi").all_inner_texts()
    figures = table.locator(f"tbody {column}").all_inner_texts()
    points = [int(figure.replace("\N{MINUS SIGN}", "-")) for figure in figures]
    return dict(zip(names, points, strict=True))


def test_a_season_of_13_with_a_withdrawal_and_a_no_show_ends_in_a_champion(site, new_page):
    cookie = site.call(sign_up_organiser)
    page = new_page("phone")
    add_cookie(site, page, cookie)
    page.goto(f"{site.url}/clubs/")
    found_club(page)
    plan_league(page)

    first = play_matchday(page, entrants=13, loss=-4)
    withdraw(page, LEAVER)
    second = play_matchday(page, entrants=12, loss=-10, absent=[NO_SHOW])
    assert set(first) == set(NAMES)
    assert set(second) == set(NAMES) - {LEAVER, NO_SHOW}
    follow(page, "Close the season")
    press(page, "Close the season")

    # Both keep their first matchday, and get the lowest score of the one that they missed.
    expected = Counter(first)
    expected.update(second | {LEAVER: -10, NO_SHOW: -10})
    standings = page.get_by_role("region", name="Standings")
    points = points_in(standings, column=".total")
    assert points == dict(expected)
    *stayed, last = points
    assert (stayed[0], points[CHAMPION], last) == (CHAMPION, 60, LEAVER)
    assert stayed == sorted(stayed, key=points.get, reverse=True)
    expect(standings.get_by_role("row", name=LEAVER)).to_contain_text("withdrawn")
    expect(standings.get_by_role("row", name=NO_SHOW)).to_contain_text("absent")
    assert_accessible(page)

    follow(page, "The season is over")
    post = page.get_by_role("article")
    expect(post.get_by_role("listitem")).to_have_text([CHAMPION])
    assert points_in(post, column="td:last-child") == points
