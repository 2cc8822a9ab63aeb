"""An administrator sets up a public site on a phone."""

import re

from playwright.sync_api import expect

from accounts.first_admin import first_admin_path
from core.legal import PLACEHOLDER
from tests.accounts.visits import PASSWORD
from tests.support.browser import assert_accessible


def test_the_draft_is_published_at_full_length_and_linked_from_a_table(new_site, new_page):
    site = new_site()
    site.start()
    page = new_page("phone")
    page.goto(site.url + site.call(first_admin_path))
    for field, value in {"name": "Alma", "username": "alma"}.items():
        page.fill(f"[name={field}]", value)
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", PASSWORD)
    page.get_by_role("button", name="Become the administrator").click()
    page.wait_for_url("**/accounts/")

    page.goto(f"{site.url}/admin/core/legaltext/privacy/en-gb/")
    page.get_by_role("button", name="Start from the draft").click()
    text = page.get_by_label("Text", exact=True)
    expect(text).to_have_value(re.compile("no legal advice"))
    assert_accessible(page)
    # As a browser sends it, this is several times what other forms may weigh.
    text.fill(PLACEHOLDER.sub("Filled", text.input_value()) + "\n\n" + "ä" * 40_000)
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("The text is published.")).to_be_visible()

    page.goto(site.url)
    page.get_by_role("button", name="Play Zaxo against a bot").click()
    expect(page.locator(".table-board")).to_be_visible()
    link = page.get_by_role("link", name="Privacy notice")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    expect(page.get_by_role("heading", name="Your rights")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
