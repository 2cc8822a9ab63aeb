"""Requests as Java's HttpClient sends them over plain HTTP, with an offer of HTTP/2."""

import socket

import pytest

from tests.support.http import connect, fetch

OFFER = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}
TOKEN = "a" * 32
FORM = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": f"csrftoken={TOKEN}"}
BODY = f"csrfmiddlewaretoken={TOKEN}&login=kaethe&password=x".encode()


@pytest.mark.parametrize("body", [BODY, [BODY[:9], BODY[9:]]], ids=["of a length", "chunked"])
def test_the_body_arrives_and_the_connection_serves_on(site, body):
    with connect(site) as connection:
        for _ in range(2):
            connection.request("POST", "/accounts/login/", body=body, headers=OFFER | FORM)
            response = connection.getresponse()

            assert response.status == 200
            assert b'value="kaethe"' in response.read()
    assert "Unsupported upgrade" not in site.output


def test_a_read_keeps_its_query(site):
    assert b'value="/lobby/"' in fetch(site, "/accounts/login/?next=/lobby/", headers=OFFER).content


def test_a_tunnel_is_refused(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=20) as connection:
        connection.sendall(b"CONNECT 127.0.0.1:%d HTTP/1.1\r\n\r\n" % site.port)

        assert connection.makefile("rb").readline().startswith(b"HTTP/1.1 400")
