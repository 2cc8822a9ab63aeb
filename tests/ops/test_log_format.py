"""What reaches the real handler's stream."""

import logging
from io import StringIO
from uuid import uuid4

import pytest
import requests
from django.db import IntegrityError, transaction
from django.test import Client
from django.urls import reverse

from accounts.middleware import ReaderMiddleware
from config.celery import app
from games.models import Round
from tests.support.matches import started_match

SECRET = "very-secret"
logger = logging.getLogger("games")


@pytest.fixture
def log(monkeypatch):
    (handler,) = [each for each in logging.getLogger().handlers if each.name == "console"]
    monkeypatch.setattr(handler, "stream", StringIO())
    monkeypatch.setattr(handler.filters[-1], "seen", set())
    return handler.stream.getvalue


def fail(*args):
    try:
        raise KeyError(SECRET)
    except KeyError as error:
        raise ValueError(SECRET) from error


@pytest.mark.parametrize("link", ["mail/{}/", "password/reset/key/1-{}/", "setup/{}/ü"])
def test_a_request_that_fails_before_it_has_a_route_logs_no_link(log, monkeypatch, link):
    monkeypatch.setattr(ReaderMiddleware, "process_request", fail)

    Client(raise_request_exception=False).get(f"/accounts/{link.format(SECRET)}")

    assert "Internal Server Error" in log()
    assert SECRET not in log()


@pytest.mark.parametrize(
    "name",
    ["accounts:setup", "leagues:invitation", "leagues:personal_link"],
)
def test_a_refused_form_logs_neither_its_link_nor_its_referrer(log, db, name):
    path = reverse(name, args=[SECRET])
    referrer = {"Referer": f"https://other.example{path}"}

    response = Client(enforce_csrf_checks=True).post(path, secure=True, headers=referrer)

    assert response.status_code >= 400
    assert "other.example" in log()
    assert SECRET not in log()


def test_a_failed_task_is_logged_by_kind_and_place_without_its_words(log):
    app.task(fail, name="failing", shared=False).apply()

    assert all(word in log() for word in ("failing", "ValueError", "KeyError", "in fail"))
    assert SECRET not in log()


def test_a_database_error_is_logged_without_the_row(log, db):
    rounds = Round.objects.filter(match=started_match())
    with pytest.raises(IntegrityError) as caught, transaction.atomic():
        rounds.update(deal=SECRET, first=-1)

    logger.error("It failed: %s", caught.value, exc_info=caught.value)

    assert "constraint" in log()
    assert SECRET not in log()


def test_passwords_webhooks_and_match_ids_are_cut(log, settings):
    settings.EMAIL_URL = "smtp+tls://club:hunter%402@mail.example"
    match_id = str(uuid4())

    logger.error("redis://:%s@cache/0 https://chat.example/hooks/%s hunter@2", SECRET, SECRET)
    logger.error("%s: %s", match_id, requests.ConnectionError(f"with url: /hooks/{SECRET}"))

    assert "redis://cache https://chat.example ***\n" in log()
    assert f" {match_id[:8]}: ConnectionError\n" in log()
