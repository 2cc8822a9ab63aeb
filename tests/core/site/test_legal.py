"""The legal pages: reading them, finding them and writing them."""

import re
from pathlib import Path

import pytest
from django.urls import reverse
from django.utils import translation
from pytest_django.asserts import assertContains, assertNotContains

from core.legal import PLACEHOLDER, as_html, unwritten_legal_pages
from core.models import MAX_LEGAL_LENGTH, LegalText
from ops.privacy_draft import privacy_draft
from tests.support.disputes import administrator
from tests.support.leagues import make_club, make_league
from tests.support.matches import started_match, waiting_match
from tests.support.own_site import set_site, write_legal

pytestmark = pytest.mark.django_db

EDITOR = "/admin/core/legaltext/privacy/de/"


@pytest.fixture
def admin(client):
    client.force_login(administrator())
    return client


def stored():
    return list(LegalText.objects.values_list("text", flat=True))


def test_an_unwritten_page_does_not_exist_and_has_no_link(client):
    write_legal("terms")

    assert unwritten_legal_pages() == ["imprint", "privacy"]
    assert client.get("/legal/imprint/").status_code == 404
    assert client.get("/legal/other/").status_code == 404
    assertNotContains(client.get("/"), "/legal/imprint/")


def test_a_reader_gets_their_language_or_else_the_other(client):
    write_legal()
    assertContains(client.get("/legal/imprint/"), '<div lang="de"><p>Die Wirtin')
    assertContains(client.get("/legal/imprint/"), "not been written in your language")

    write_legal(language="en-gb", text="The landlady")
    assertContains(client.get("/legal/imprint/"), '<div lang="en-gb"><p>The landlady')
    assertContains(client.get("/legal/imprint/?lang=de"), "Die Wirtin")
    assertContains(client.get("/legal/imprint/", HTTP_ACCEPT_LANGUAGE="de"), "Die Wirtin")


def test_every_kind_of_page_links_to_them(admin):
    write_legal()
    league = make_league(2, club=make_club(is_public=True))
    paths = ["/", "/nowhere/", "/admin/", "/api/v1/docs", started_match().get_absolute_url()]
    paths += [reverse("games:lesson", args=["zaxo"]), f"{league.get_absolute_url()}embed/"]
    paths += [reverse("leagues:projector", args=[league.id])]

    assert [path for path in paths if "/legal/imprint/" not in admin.get(path).text] == []


def test_they_stand_beside_each_form_that_takes_a_newcomers_name(client):
    write_legal()
    club = make_club(is_public=True)
    paths = [reverse(name) for name in ("account_signup", "games:new", "games:seek")]
    paths += [waiting_match("Anna", None).get_absolute_url()]
    paths += [reverse("leagues:invitation", args=[club.invitation])]
    paths += [reverse("leagues:ask_to_join", args=[club.id])]

    assert [path for path in paths if "Please read before" not in client.get(path).text] == []


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x>",
        "[a](javascript:alert(1)) [b](JaVaScRiPt&#58;alert(1)) <javascript:alert(1)>",
        "[a](data:text/html,x) [b](vbscript:x)",
        "![a](https://elsewhere.example/a.png)",
        "|a|\n|-:|\n|b|",
    ],
)
def test_markdown_runs_nothing_and_fetches_nothing(text):
    assert not re.search(r'<script|<img|style=|href="(?!https:)', as_html(text))


def test_an_address_keeps_its_lines_and_headings_follow_the_title():
    assert as_html("# A\nB\nC\n## D") == "<h2>A</h2>\n<p>B<br>\nC</p>\n<h3>D</h3>\n"
    assert as_html("### A") == "<h2>A</h2>\n"


def test_a_text_is_previewed_published_and_taken_down(admin):
    assertContains(admin.post(EDITOR, {"text": "**A**", "action": "preview"}), "<strong>A</strong>")
    assert stored() == []

    for _twice in range(2):
        admin.post(EDITOR, {"text": "**A**", "action": "publish"})
    assertContains(admin.get("/legal/privacy/"), "<strong>A</strong>")

    admin.post(EDITOR, {"text": " ", "action": "publish"})
    assert admin.get("/legal/privacy/").status_code == 404
    assertNotContains(admin.get("/"), "/legal/privacy/")


def test_a_text_past_the_limit_is_refused_and_stays_in_the_form(admin):
    text = "ä\r\n" * (MAX_LEGAL_LENGTH // 2 - 1) + "zz"

    response = admin.post(EDITOR, {"text": f"{text}z", "action": "publish"})

    assertContains(response, "at most 50000 characters")
    assertContains(response, f"{text}z</textarea>")
    assert stored() == []
    assert admin.post(EDITOR, {"text": text, "action": "publish"}).status_code == 302


def test_the_draft_replaces_a_text_only_after_asking_and_stores_nothing(admin):
    write_legal("privacy", text="Mine")
    assertContains(admin.post(EDITOR, {"text": "", "action": "draft"}), "keine Rechtsberatung")

    asked = admin.post(EDITOR, {"text": "Typed", "action": "draft"})
    assertContains(asked, "Replace it with the draft?")
    assertContains(asked, "Typed</textarea>")
    assertContains(admin.post(EDITOR, {"text": "Typed", "action": "keep"}), "Typed</textarea>")
    assertContains(admin.post(EDITOR, {"text": "Typed", "action": "replace"}), "Rechtsberatung")
    assert stored() == ["Mine"]


def test_the_draft_is_not_published_until_it_is_filled_in(admin):
    draft = privacy_draft()

    refused = admin.post(EDITOR, {"text": draft, "action": "publish"})
    assertContains(refused, "filled in or removed these")
    assert stored() == []

    admin.post(EDITOR, {"text": PLACEHOLDER.sub("Filled", draft), "action": "publish"})
    assertContains(admin.get("/legal/privacy/"), "Who is responsible")


@pytest.mark.parametrize("language", ["en-gb", "de"])
def test_the_draft_follows_the_sites_configuration(settings, language):
    set_site(name="*Krone* [[x]]")
    with translation.override(language):
        plain = privacy_draft()
        settings.EMAIL_URL, settings.EMAIL_HOST = "smtp://mail.example", "mail.example"
        settings.BACKUPS_KEPT, settings.SESSION_COOKIE_AGE = 41, 43 * 86400
        settings.ACCOUNT_RATE_LIMITS = {"login": "1/m/ip,5/2d/key"}
        changed = privacy_draft()

    for fact in ("mail.example", " 41 ", " 43 ", " 48 "):
        assert fact in changed
        assert fact not in plain
    assert "*Krone* [[x]]" in as_html(plain)
    assert "[[x]]" not in PLACEHOLDER.findall(plain)
    assert not re.search(r"\S  +\S", changed), "A figure is missing."


def test_both_drafts_state_the_same_figures_and_cookies():
    folder = Path(__file__).parents[3] / "templates" / "legal"
    english, german = (
        sorted(re.findall(r"\{\{ [\w.]+|`\w+`|\[\[", path.read_text()))
        for path in (folder / "privacy_draft.en-gb.md", folder / "privacy_draft.de.md")
    )

    assert english == german
