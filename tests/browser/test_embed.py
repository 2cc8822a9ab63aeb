"""A table on another website, and a reader who stays on the league's own page."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from django.db import transaction
from playwright.sync_api import expect

from leagues.models import Table
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.browser import assert_accessible
from tests.support.divisions import add_season, public_series
from tests.support.leagues import open_matchday, organiser_of, score_table


@pytest.fixture
def website(tmp_path):
    """Serves `tmp_path`, under another host name than the site's."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


@transaction.atomic  # Until a season has started, the sweep would place its players anew.
def begin_season():
    top, _ = add_season(public_series(), 2026, "Anna Ben Cleo Dirk", "Emil Finn Gus Hedi")
    open_matchday(top, 1)
    return top.pk, session_cookie(organiser_of(top.club))


def enter_the_scores(league_id):
    score_table(Table.objects.get(matchday__league=league_id))


def test_folds_outlast_a_refresh_and_only_the_copied_line_can_be_framed(
    site, new_page, website, tmp_path
):
    league_id, cookie = site.call(begin_season)
    standings = f"{site.url}/leagues/{league_id}/"
    page = new_page("phone", permissions=["clipboard-read", "clipboard-write"])
    add_cookie(site, page, cookie)
    page.goto(standings)
    page.get_by_text("Level on points").press("Enter")
    site.call(enter_the_scores, league_id)
    page.locator("#table").dispatch_event("refresh")
    expect(page.get_by_label("relegation")).to_be_visible()
    expect(page.get_by_role("region", name="Level on points")).to_be_visible()
    expect(page.get_by_text("Level on points")).to_be_focused()
    assert_accessible(page)

    page.get_by_role("link", name="Hirsch league").click()
    page.get_by_text("Put the table on your website").click()
    page.get_by_role("button", name="Copy the line").click()
    expect(page.get_by_role("button", name="Line copied")).to_be_visible()
    assert_accessible(page)
    line = page.evaluate("navigator.clipboard.readText()")
    (tmp_path / "index.html").write_text(f'{line}<iframe name="page" src="{standings}"></iframe>')

    narrow = {"viewport": {"width": 316, "height": 740}}
    reader = new_page(allow_errors=["frame-ancestors", "favicon"], **narrow)
    reader.goto(website)
    embed = reader.get_by_title("Standings: Hirsch league").content_frame
    expect(embed.get_by_role("row", name="Dirk").get_by_label("relegation")).to_be_visible()
    assert embed.locator("html").evaluate(
        "page => page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight"
    )
    assert reader.frame("page").url.startswith("chrome-error:")
