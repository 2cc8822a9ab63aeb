"""The site's name and line of welcome, wherever they show."""

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains

from accounts.mail import queue_mail
from accounts.tasks import sweep_mail
from core import site
from core.models import SiteSettings
from ops.server.errors import server_error, too_busy
from tests.support.disputes import administrator
from tests.support.mail import body
from tests.support.matches import make_user
from tests.support.own_site import set_site, write_legal

pytestmark = pytest.mark.django_db

NAME = 'Zur "Krähe", <b> & Co'
SETTINGS = "/admin/core/sitesettings/"
FORM = {"name": "Krone", "signup": "anybody", "founders": "accounts", "guests_may_play": "on"}


@pytest.mark.parametrize("path", ["/", "/offline/", "/admin/", "/nowhere/", "/api/v1/docs"])
def test_a_page_shows_the_name_as_text(client, path):
    set_site(name=NAME)
    client.force_login(administrator())

    page = client.get(path).text

    assert f"{escape(NAME)}</title>" in page
    assert NAME not in page
    assert "Stammtisch" not in page


def test_the_home_page_and_the_home_screen_have_the_welcome(client):
    set_site(name=NAME, welcome="Setz <dich>!")

    manifest = client.get(reverse("manifest")).json()

    assert (manifest["name"], manifest["description"]) == (NAME, "Setz <dich>!")
    assertContains(client.get("/"), "Setz &lt;dich&gt;!")
    assertContains(client.get(reverse("service_worker")), r"Zur \u0022Krähe\u0022")


def test_error_pages_have_the_name_without_asking_the_database(rf, django_assert_num_queries):
    set_site(name="Krone")
    site.current_site()
    set_site(welcome="This makes the reading stale.")

    with django_assert_num_queries(0):
        pages = [server_error(rf.get("/")), too_busy(rf.get("/"))]
        try:
            raise OperationalError
        except OperationalError:
            pages.append(server_error(rf.get("/")))

    assert [page.status_code for page in pages] == [500, 503, 503]
    assert all("Krone</title>" in page.text for page in pages)


def test_a_change_in_another_process_shows_once_the_reading_is_old(
    settings, monkeypatch, django_assert_num_queries
):
    settings.SITE_SETTINGS_SECONDS = 2
    set_site(name="Krone")
    monkeypatch.setattr(site, "monotonic", lambda: 100)
    site.current_site()
    SiteSettings.objects.update(name="Hirsch")

    with django_assert_num_queries(0):
        assert site.current_site().name == "Krone"
    monkeypatch.setattr(site, "monotonic", lambda: 102)
    assert site.current_site().name == "Hirsch"


def send_a_code(mail_server):
    user, context = make_user(), {"code": "X"}
    queue_mail(to="a@example.org", template="sign_in_code", context=context, key="c", user=user)
    sweep_mail()
    return mail_server.messages[0]


@pytest.mark.parametrize("name", [NAME, 'a@b.example, "c" <d>', "ü" * 40])
def test_mail_comes_in_the_sites_name(mail_server, settings, name):
    set_site(name=name, welcome="Setz <dich>!")
    write_legal()

    message = send_a_code(mail_server)

    (sender,) = message["From"].addresses
    assert sender.display_name.replace(" ", "") == name.replace(" ", "")
    assert sender.addr_spec == settings.DEFAULT_FROM_EMAIL
    assert message["Subject"].strip() == f"Your code for {name}"
    assert all(part in body(message) for part in (name, "Setz <dich>!", "/legal/imprint/"))
    assert escape(name) in body(message, "html")
    assert "<dich>" not in body(message, "html")


def test_a_name_cannot_smuggle_a_header_in_an_encoded_word(mail_server, settings):
    set_site(name="=?utf-8?q?a=0ABcc:_b@c.example?=")

    message = send_a_code(mail_server)

    assert [each.addr_spec for each in message["From"].addresses] == [settings.DEFAULT_FROM_EMAIL]
    assert "Bcc" not in message


def test_a_sender_whom_the_operator_has_named_keeps_that_name(mail_server, settings):
    settings.DEFAULT_FROM_EMAIL = "Our club <games@club.example>"
    set_site(name="Krone")

    assert send_a_code(mail_server)["From"] == "Our club <games@club.example>"


def test_an_administrator_renames_the_site(client):
    client.force_login(administrator())

    assertContains(client.post(SETTINGS, FORM, follow=True), "The settings are saved.")
    assertContains(client.get("/"), "Krone</title>")
    assertNotContains(client.get(SETTINGS), "Replace the link")


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "is required"), ("x" * 41, "at most 40"), ("a\nb", "line breaks"), ("a\u202e", "direc")],
)
def test_an_unfit_name_is_refused(client, name, cause):
    client.force_login(administrator())

    assertContains(client.post(SETTINGS, FORM | {"name": name}), cause)
    assert site.current_site().name == "Stammtisch"
