import socket
from uuid import uuid4

import pytest
from django.conf import settings
from django.urls import reverse

from leagues.rosters.rows import MAX_BYTES
from ops.server.web import MAX_HEADER_BYTES
from tests.support.http import connect, fetch

LIMIT = settings.MAX_BODY_BYTES


def test_a_body_at_the_limit_reaches_django(site):
    response = fetch(site, "/accounts/login/", method="POST", body=b"x" * LIMIT)

    assert response.status == 403  # For want of a CSRF token.


def test_a_larger_body_is_refused_before_it_is_sent(site):
    response = fetch(site, method="POST", headers={"Content-Length": str(LIMIT + 1)})

    assert response.status == 413
    assert b"64 KiB" in response.content


def test_a_body_of_no_stated_length_is_refused_before_it_ends(site):
    with connect(site) as connection:
        connection.request("POST", "/", headers={"Transfer-Encoding": "chunked"})
        for size in (LIMIT, 1):
            connection.send(b"%x\r\n%s\r\n" % (size, b"x" * size))

        assert connection.getresponse().status == 413


@pytest.mark.parametrize("name", ["leagues:roster", "leagues:import_season"])
def test_an_import_may_be_larger_and_past_its_limit_leads_back_to_the_form(site, name):
    path = reverse(name, args=[uuid4()])

    allowed = fetch(site, path, method="POST", body=b"x" * (MAX_BYTES + 1000))
    refused = fetch(site, f"{path}?league=7", method="POST", body=b"x" * (MAX_BYTES + LIMIT + 1))

    assert allowed.status == 403  # For want of a CSRF token.
    assert (refused.status, refused.headers["Location"]) == (303, f"{path}?league=7&too-large=1")


def test_endless_headers_are_refused(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(MAX_HEADER_BYTES + 1, b"x"))

        assert connection.makefile("rb").read().endswith(b"headers are too large.")
