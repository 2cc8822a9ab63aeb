"""Every request here goes to a server that the test starts on loopback."""

import json
import re
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import http_date

from core import guarded_client
from leagues.models import Delivery, League, Post
from leagues.services import dates
from leagues.tasks import sweep_leagues, sweep_webhooks
from leagues.webhooks import validate_webhook_url
from tests.support.leagues import day, make_league, play_matchday
from tests.support.matches import at_once

pytestmark = pytest.mark.django_db

DISCORD, SLACK = "/api/webhooks/1/s3cret", "/services/T1/B1/s3cret"
NAMES = ["@everyone <@1> <!channel>", "[a](b) **c** `d` \\", "https://x.example :x: #e"]


class Handler(BaseHTTPRequestHandler):
    def setup(self):
        self.server.connections += 1
        super().setup()

    def do_POST(self):
        self.server.last_path = self.path
        self.server.messages.append(
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        status, headers = self.server.answers.pop(0) if self.server.answers else (204, {})
        if status is None:
            return
        self.server.may_answer.wait()
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *args):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.connections, server.messages, server.answers = 0, [], []
        server.may_answer = Event()
        server.may_answer.set()
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def chat(server, monkeypatch, settings):
    """The server, with the guard told to let loopback through."""
    monkeypatch.setattr(guarded_client.GUARDS, "ip_filter_allow_loopback_ips", True)
    settings.SHARE_URL = "https://club.example"
    return server


def cancel(league, number=1):
    dates.cancel_matchday(matchday=day(league, number))
    sweep_leagues()
    sweep_webhooks()
    return Delivery.objects.get(post__matchday__number=number)


def desk(league):
    league = League.objects.get(pk=league.pk)
    return render_to_string("leagues/posts/telephone.html", {"league": league})


def test_a_private_address_gets_nothing_and_the_organiser_is_told(server, caplog):
    league = make_league(3, webhook_url=server.url + DISCORD)

    delivery = cancel(league)

    assert server.connections == 0
    assert delivery.due is None
    assert "leads to a private network" in desk(league)
    assert "s3cret" not in caplog.text + desk(league)


def test_the_form_refuses_a_private_or_unencrypted_address(server):
    with pytest.raises(ValidationError, match="begins with https"):
        validate_webhook_url(server.url + SLACK)
    with pytest.raises(ValidationError, match="private network"):
        validate_webhook_url(server.url.replace("http", "https") + SLACK)
    assert server.connections == 0


def test_the_form_tells_a_webhook_from_a_channels_page():
    validate_webhook_url(f"https://discord.com{DISCORD}")
    validate_webhook_url(f"https://hooks.slack.com{SLACK}")
    with pytest.raises(ValidationError, match="not of a webhook"):
        validate_webhook_url("https://discord.com/channels/1/2")


def test_a_redirect_is_not_followed(chat):
    chat.answers = [(307, {"Location": f"{chat.url}/elsewhere"})]

    delivery = cancel(make_league(3, webhook_url=chat.url + SLACK))

    assert chat.connections == 1
    assert (delivery.failure, delivery.due) == (Delivery.Failure.REDIRECTED, None)


@pytest.mark.parametrize(
    ("path", "asked"),
    [
        (DISCORD, f"{DISCORD}?wait=true"),
        (f"{DISCORD}?thread_id=7&wait=false", f"{DISCORD}?thread_id=7&wait=true"),
        (SLACK, SLACK),
    ],
)
def test_discord_is_asked_to_report_a_failure(chat, path, asked):
    chat.answers = [(400, {})]
    league = make_league(3, webhook_url=chat.url + path)

    delivery = cancel(league)

    assert chat.last_path == asked
    assert (delivery.failure, delivery.url) == (Delivery.Failure.REFUSED, league.webhook_url)


def test_discord_gets_names_as_text(chat):
    league = make_league(NAMES, webhook_url=chat.url + DISCORD)
    play_matchday(league, 1)
    sweep_webhooks()

    [message] = chat.messages
    text, _, link = message["content"].rpartition("\n")
    assert message["allowed_mentions"] == {"parse": []}
    assert link == "https://club.example" + league.posts.first().get_absolute_url()
    assert not set(re.sub(r"\\.", "", text)) & set("@<>[]*`#:\\")
    assert not re.search(r"@everyone|://|x\\\.example", text)
    shown = re.sub(r"\\(.)", r"\1", text).replace("\N{ZERO WIDTH SPACE}", "")
    assert all(f"\n{place}. {name} · " in shown for place, name in enumerate(NAMES, 1))


def test_slack_gets_names_as_text(chat):
    play_matchday(make_league(NAMES, webhook_url=chat.url + SLACK), 1)
    sweep_webhooks()

    [message] = chat.messages
    text, _, link = message["text"].rpartition("\n")
    assert re.fullmatch(r"<https://club\.example/\S+>", link)
    assert message["mrkdwn"] is False
    assert "Standings after matchday 1" in text
    assert not re.search(r"[<>]|@everyone|://|x\.example|:x:|#e", text)


def test_a_long_post_is_cut_to_fit_and_keeps_its_link(chat):
    league = make_league(3, webhook_url=chat.url + DISCORD)
    post = league.posts.create(kind=Post.Kind.CHAMPION, params={"champions": ["🎲*" * 20] * 99})
    sweep_leagues()
    sweep_webhooks()

    text = chat.messages[0]["content"]
    assert 1800 < len(text.encode("utf-16-le")) / 2 <= 2000
    assert text.endswith(f"…\nhttps://club.example{post.get_absolute_url()}")


def test_retries_back_off_heed_retry_after_and_keep_the_order(chat, time, caplog):
    date = http_date((timezone.now() + timedelta(seconds=30 + 60 + 500 + 700)).timestamp())
    chat.answers = [
        *[(None, {}), (500, {"Retry-After": "nan"})],
        *[(429, {"Retry-After": "500"}), (503, {"Retry-After": date})],
    ]
    league = make_league(3, webhook_url=chat.url + SLACK)
    first = cancel(league, 1)
    cancel(league, 2)
    assert "tried again" in desk(league)

    for wait in (30, 60, 500, 700):
        first.refresh_from_db()
        assert first.due == timezone.now() + timedelta(seconds=wait)
        time.passes(wait)
        sweep_webhooks()
    sweep_webhooks()

    assert ["Matchday 1" in message["text"] for message in chat.messages] == [*[True] * 5, False]
    assert "webhook" not in desk(league)
    assert "s3cret" not in caplog.text


def test_retries_end_after_a_day(chat, time):
    chat.answers = [(500, {})] * 2
    league = make_league(3, webhook_url=chat.url + SLACK)
    cancel(league)
    time.passes(24 * 3600 - 1)
    sweep_webhooks()

    assert Delivery.objects.get().due is None
    assert "out of order" in desk(league)


def test_a_deleted_webhook_is_reported_until_its_address_changes(chat):
    chat.answers = [(404, {})]
    league = make_league(3, webhook_url=chat.url + DISCORD)

    assert cancel(league).due is None
    assert "may have been deleted" in desk(league)

    League.objects.update(webhook_url=chat.url + SLACK)
    assert "webhook" not in desk(league)


def test_a_server_that_stalls_does_not_keep_the_worker(chat, monkeypatch):
    monkeypatch.setattr(guarded_client, "MAX_SECONDS", 0.05)
    chat.may_answer.clear()

    delivery = cancel(make_league(3, webhook_url=chat.url + SLACK))

    assert delivery.failure == Delivery.Failure.UNREACHABLE
    assert delivery.due is not None


@pytest.mark.django_db(transaction=True)
def test_racing_workers_deliver_once(chat):
    play_matchday(make_league(3, webhook_url=chat.url + SLACK), 1)

    at_once(*[sweep_webhooks] * 3)

    assert len(chat.messages) == 1
