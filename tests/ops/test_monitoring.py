import pytest
from django.db import OperationalError, connection
from prometheus_client.parser import text_string_to_metric_families

from games.tasks import sweep_clocks
from tests.support.http import fetch
from tests.support.matches import play, started_match
from tests.support.site import wait_until

TOKEN = "a-token-of-some-length"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def scrape(client, settings, db):
    settings.METRICS_TOKEN = TOKEN

    def read():
        text = client.get("/metrics", headers=BEARER).text
        return {
            (sample.name.removeprefix("stammtisch_"), *sample.labels.values()): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    return read


def refuse(*args):
    raise OperationalError("connection to server at db.internal failed")


def test_a_running_site_is_healthy_under_any_name_and_has_no_public_metrics(site):
    wait_until(lambda: fetch(site, "/healthz").status == 200)

    response = fetch(site, "/healthz", headers={"Host": "web:8000"})

    assert response.content == b"ok\n"
    assert "Set-Cookie" not in response.headers
    assert fetch(site, "/metrics", headers={"Authorization": "Bearer "}).status == 404


def test_health_fails_while_the_sweep_is_silent(client, db, time):
    assert client.get("/healthz").text == "The clock sweep has never run.\n"
    time.passes(1)
    time.passes(11, down=["sweep"])

    response = client.get("/healthz")

    assert response.status_code == 503
    assert response.text == "The clock sweep has not run for 11 seconds.\n"
    sweep_clocks()
    assert client.get("/healthz").status_code == 200


def test_both_probes_tell_of_a_database_that_is_away(client, scrape):
    with connection.execute_wrapper(refuse):
        response, figures = client.get("/healthz"), scrape()

    assert (response.status_code, response.text) == (503, "The database cannot be read.\n")
    assert figures["database_up",] == 0


@pytest.mark.parametrize("header", ["", TOKEN, "Bearer wrong", "Bearer schlüssel"])
def test_metrics_need_the_token(client, settings, header):
    settings.METRICS_TOKEN = TOKEN

    response = client.get("/metrics", headers={"Authorization": header})

    assert (response.status_code, response.content) == (401, b"")


def test_moves_lateness_and_queues_are_read_from_rows(scrape, time):
    match = started_match(turn_seconds=120)
    play(match)
    before = scrape()
    play(match)
    time.passes(127)

    late = scrape()

    assert late["moves_total",] == before["moves_total",] + 1
    assert (late["clock_lateness_seconds",], late["queue_length", "clocks"]) == (7, 1)
    sweep_clocks()
    assert scrape()["clock_lateness_seconds",] == 0


def test_requests_are_timed_under_labels_that_no_client_chooses(client, scrape):
    home = ("request_seconds_count", "GET", "2xx", "games:home")
    before = scrape().get(home, 0)
    client.get("/")
    client.generic("BREW", "/very-secret/")

    figures = scrape()

    assert figures[home] == before + 1
    assert figures["request_seconds_count", "other", "4xx", "other"] >= 1
    assert "very-secret" not in str(figures)
