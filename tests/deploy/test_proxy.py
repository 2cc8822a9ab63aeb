"""The site behind the Caddyfile that it ships."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from uuid import uuid4

import pytest

from tests.deploy.caddy import Caddy, Visitor
from tests.support.site import own_site, wait_until

LOGIN = "/accounts/login/"


@pytest.fixture(scope="module")
def proxy(request, tmp_path_factory):
    caddy = Caddy(tmp_path_factory.mktemp("caddy"))
    env = {"STAMMTISCH_URL": caddy.url, "DJANGO_SETTINGS_MODULE": "tests.deploy.tight_settings"}
    prepared = request.getfixturevalue("_prepared_site")
    with (
        own_site(tmp_path_factory.mktemp("site"), env, copy_of=prepared) as site,
        caddy.before(site.start().port),
    ):
        yield caddy


def next_event(stream):
    name, _data, _blank = (stream.readline() for _ in range(3))
    return name.decode().removeprefix("event:").strip()


def test_live_updates_arrive_while_the_stream_is_open(proxy):
    player = Visitor(proxy)
    table = player.post("/new/zaxo/bot/").headers["Location"]

    with player.connect() as connection:
        path = f"/live/{table.split('/')[2]}"
        connection.request("GET", path, headers={"Accept-Encoding": "gzip, zstd"})
        stream = connection.getresponse()
        assert next_event(stream) == "changed"  # Every stream begins so.
        assert player.post(f"{table}resign/").status == 302
        assert next_event(stream) == "changed"


@pytest.mark.parametrize(("path", "encoding"), [("/rules/", "gzip"), ("/rules/?guess", None)])
def test_only_the_server_decides_what_is_compressed(proxy, path, encoding):
    with Visitor(proxy).connect() as connection:
        connection.request("GET", path, headers={"Accept-Encoding": "gzip, zstd"})
        response = connection.getresponse()

    assert response.status == 200
    assert response.getheader("Content-Encoding") == encoding


def test_cookies_are_secure_and_browsers_are_kept_to_https(proxy):
    player = Visitor(proxy)

    response = player.post("/new/zaxo/bot/")

    assert player.cookies["csrftoken"]["secure"]
    assert player.cookies["sessionid"]["secure"]
    assert player.cookies["sessionid"]["httponly"]
    assert "max-age=31536000" in response.headers["Strict-Transport-Security"]


def test_plain_http_is_redirected(proxy):
    with closing(HTTPConnection("127.0.0.1", proxy.http_port, timeout=20)) as connection:
        connection.request("GET", "/rules/")
        response = connection.getresponse()

    assert response.status == 308
    assert response.headers["Location"].startswith("https://127.0.0.1")


def test_each_client_address_has_its_own_rate_limit(proxy):
    eager, neighbour = Visitor(proxy, "127.0.0.2"), Visitor(proxy, "127.0.0.3")

    assert [eager.post(LOGIN).status for _ in range(3)] == [200, 200, 429]
    assert neighbour.post(LOGIN).status == 200


def test_a_forged_address_neither_escapes_a_limit_nor_spends_that_of_another(proxy):
    forger, victim = Visitor(proxy, "127.0.0.4"), Visitor(proxy, "127.0.0.5")
    claims = [victim.address, victim.address, "127.0.0.6", "127.0.0.7, 127.0.0.8"]

    answers = [forger.post(LOGIN, {"X-Forwarded-For": claim}).status for claim in claims]

    assert answers == [200, 200, 429, 429]
    assert victim.post(LOGIN).status == 200


def test_the_proxy_logs_a_failure_without_its_path(tmp_path):
    caddy = Caddy(tmp_path)
    with (
        socket.create_server(("127.0.0.1", 0)) as dying,
        caddy.before(dying.getsockname()[1]),
        ThreadPoolExecutor() as pool,
    ):
        visitor = Visitor(caddy)
        visitor.cookies["csrftoken"] = "any"
        answer = pool.submit(visitor.post, "/private-link/", {"Referer": "/private-page/"})
        dying.settimeout(20)
        dying.accept()[0].close()

        assert answer.result().status == 502
        wait_until(lambda: "http.log.error" in caddy.log.read_text())

    assert "private-" not in caddy.log.read_text()


def test_the_proxy_leaves_it_to_the_server_what_may_be_framed(proxy):
    reader = Visitor(proxy)

    embed = reader.get(f"/leagues/{uuid4()}/embed/").headers

    assert not reader.cookies
    assert "X-Frame-Options" not in embed
    assert "Cross-Origin-Resource-Policy" not in embed
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    assert reader.get("/rules/").headers["X-Frame-Options"] == "DENY"
