import gzip

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from core.compression import CompressionMiddleware
from tests.support.matches import seat_at, started_match

GZIP = {"Accept-Encoding": "gzip, br"}
HTMX = {"HX-Request": "true"}


@pytest.fixture
def table(db, time, client):
    match = started_match()
    client.force_login(seat_at(match, 0).player)
    return match.get_absolute_url()


def test_a_fragment_unpacks_to_the_same_bytes(client, table):
    packed = client.get(table, {"seen": "old"}, headers=HTMX | GZIP)

    assert gzip.decompress(packed.content) == client.get(table, headers=HTMX).content
    assert int(packed["Content-Length"]) == len(packed.content)
    assert "Accept-Encoding" in packed["Vary"]


@pytest.mark.parametrize(
    ("query", "headers", "encoding"),
    [
        ("", {}, "gzip"),
        ("", {"Sec-Fetch-Site": "none"}, "gzip"),
        ("", {"Sec-Fetch-Site": "same-origin"}, "gzip"),
        ("", {"Sec-Fetch-Site": "same-site"}, None),
        ("", {"Sec-Fetch-Site": "cross-site"}, None),
        ("?name=guess", {}, None),
        ("?name=guess", {"Sec-Fetch-Site": "same-origin"}, None),
        ("?name=guess", HTMX, "gzip"),
        ("?name=guess", {"Authorization": "Bearer any"}, "gzip"),
    ],
)
def test_what_another_site_could_have_asked_for_is_not_compressed(
    client, table, query, headers, encoding
):
    response = client.get(table + query, headers=headers | GZIP)

    assert response.status_code == 200
    assert response.get("Content-Encoding") == encoding


def test_a_link_cannot_try_a_tile_against_a_hand(client, db, time):
    match = started_match()
    client.force_login(seat_at(match, match.turn).player)
    url = match.get_absolute_url()
    held = match.rules.legal_actions(match.round.current_state(), match.turn)[0]

    assert held in client.get(url, {"draft": held}, headers=HTMX).text
    assert held not in client.get(url, {"draft": held}).text


def test_the_api_is_compressed(client, db):
    assert client.get("/api/v1/openapi.json", headers=GZIP)["Content-Encoding"] == "gzip"


@pytest.mark.parametrize(
    "response",
    [
        StreamingHttpResponse([b"a" * 1000], content_type="text/plain"),
        HttpResponse(b"a" * 1000, content_type="application/zip"),
    ],
)
def test_streams_and_packed_files_are_left_alone(rf, response):
    middleware = CompressionMiddleware(lambda request: response)

    assert middleware(rf.get("/", headers=GZIP)).getvalue() == b"a" * 1000
