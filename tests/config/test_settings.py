import json
import re

import pytest

from tests.support.http import fetch
from tests.support.site import Site


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://club:hunter2@localhost/club"),
        ("EMAIL_URL", "smtps://club:hunter2@localhost"),
        ("EMAIL_URL", "smtp://club:1/hunter2@localhost"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("STAMMTISCH_PROXIES", "-1"),
        ("STAMMTISCH_TIME_ZONE", "Berlin"),
        ("STAMMTISCH_LANGUAGE", "Deutsch"),
        ("STAMMTISCH_URL", "club.example"),
        ("STAMMTISCH_URL", "https://club.example/games"),
        ("STAMMTISCH_URL", "https://snow☃.example"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_its_password(tmp_path, name, value):
    result = Site(tmp_path, {name: value}).manage("check")

    assert result.returncode == 1
    assert re.fullmatch(rf"{name} .*\.\n", result.stderr)
    assert "hunter2" not in result.stderr


def test_the_referee_needs_no_data_folder(tmp_path):
    (tmp_path / "data").write_text("A file stands in the folder's way.")

    (tmp_path / "record.json").write_text("{}")

    result = Site(tmp_path, {}).manage("referee", tmp_path / "record.json")

    assert json.loads(result.stdout)["ok"] is False


def test_pages_may_load_nothing_inline_or_from_elsewhere(site):
    headers = fetch(site).headers

    directives = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert directives["default-src"] == "'self'"
    assert directives.pop("img-src") == "'self' data:"
    assert set(directives.values()) == {"'self'", "'none'"}


def test_plain_http_gets_cookies_that_it_can_use(site):
    headers = fetch(site, "/accounts/login/").headers

    assert "Secure" not in headers["Set-Cookie"]
    assert "Strict-Transport-Security" not in headers


def test_an_https_address_brings_secure_cookies_and_trusts_one_proxy(new_site):
    site = new_site(STAMMTISCH_URL="https://club.example/").start()

    response = fetch(
        site, "/accounts/login/", headers={"Host": "club.example", "X-Forwarded-Proto": "https"}
    )

    assert response.status == 200
    assert "Secure" in response.headers["Set-Cookie"]
    assert "max-age" in response.headers["Strict-Transport-Security"]
    assert "administrator at https://club.example/accounts/" in site.output


def test_a_site_with_an_umlaut_answers_to_the_host_that_browsers_send(new_site):
    site = new_site(STAMMTISCH_URL="http://Müller-Großmann.example").start()

    assert fetch(site, headers={"Host": "xn--mller-gromann-jdb04b.example"}).status == 200


def test_mail_comes_from_the_domain_that_was_typed(tmp_path):
    typed = {"EMAIL_URL": "smtp://käthe%40großmann.example:ß@post.großmann.example"}
    show = "from django.conf import settings as s; print(s.EMAIL_HOST, s.DEFAULT_FROM_EMAIL)"

    printed = Site(tmp_path, typed).manage("shell", "-v0", "--command", show).stdout

    assert printed == "post.xn--gromann-2va.example Stammtisch <käthe@xn--gromann-2va.example>\n"


def test_sqlite_asks_macos_for_a_full_sync(tmp_path):
    ask = "print(connection.cursor().execute('PRAGMA fullfsync').fetchone())"

    printed = Site(tmp_path, {"DATABASE_URL": ""}).manage(
        "shell", "-v0", "--command", f"from django.db import connection; {ask}"
    )

    assert printed.stdout == "(1,)\n"


def test_an_unknown_host_is_refused_without_a_debug_page(site):
    response = fetch(site, headers={"Host": "elsewhere.example"})

    assert response.status == 400
    assert b"Traceback" not in response.content


def test_the_admin_signs_in_through_the_throttled_form(client, db):
    response = client.get("/admin/", follow=True)

    assert response.request["PATH_INFO"] == "/accounts/login/"
