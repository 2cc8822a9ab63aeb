import socket
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from accounts.mail import drop_mails, queue_mail
from accounts.models import Mail
from accounts.tasks import sweep_mail
from tests.support.mail import body
from tests.support.matches import at_once

pytestmark = pytest.mark.django_db

HOUR = 60 * 60


@pytest.fixture(autouse=True)
def _greeting(settings, tmp_path):
    folder = tmp_path / "mail" / "greeting"
    folder.mkdir(parents=True)
    (folder / "subject.txt").write_text("{{ name }}\n")
    for kind in ("txt", "html"):
        (folder / f"body.{kind}").write_text(
            f'{{% extends "mail/layout.{kind}" %}}'
            "{% block content %}Hello {{ name }}{% endblock %}"
        )
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].append(tmp_path)
    settings.TEMPLATES = templates


def greet(to="anna@club.example", name="Anna", **more):
    fields = {"template": "greeting", "key": f"greeting:{to}", "user": None}
    queue_mail(to=to, context={"name": name}, **fields | more)


def test_a_mail_is_sent_once_as_text_and_html(mail_server):
    greet()
    greet()
    assert mail_server.messages == []

    sweep_mail()
    greet()
    sweep_mail()

    [message] = mail_server.messages
    assert body(message) == "Hello Anna\n\nStammtisch · https://club.example/\n"
    assert "Hello Anna" in body(message, "html")
    assert Mail.objects.get().context == {}


def test_a_mail_is_undone_with_its_transaction(mail_server):
    with transaction.atomic():
        greet()
        transaction.set_rollback(True)

    assert not Mail.objects.exists()


@pytest.mark.parametrize(
    "name", ["<b>Jörg</b> & O'Neil", "=?utf-8?q?Eve?= " * 8 + "x", "A\r\nBcc: eve@club.example"]
)
def test_a_name_stays_text(mail_server, name):
    greet(name=name)
    sweep_mail()

    [message] = mail_server.messages
    assert message["Subject"] == " ".join(name.split())
    assert message["Bcc"] is None
    assert name.replace("\r", "") in body(message)
    assert "<b>" not in body(message, "html")


def test_mail_outlives_a_dead_server_and_backs_off(mail_server, time):
    mail_server.stop()
    greet()
    greet("ben@club.example")
    waits = []
    for _ in range(9):
        sweep_mail()
        [due] = set(Mail.objects.values_list("due", flat=True))
        waits.append((due - timezone.now()).total_seconds())
        time.passes(waits[-1])

    mail_server.start()
    sweep_mail()

    assert waits == [30, 60, 120, 240, 480, 960, 1920, HOUR, HOUR]
    assert len(mail_server.messages) == 2


def test_a_server_that_never_answers_is_left(mail_server, settings):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = silent.getsockname()[1], 0.05
        greet()
        sweep_mail()

    mail = Mail.objects.get()
    assert mail.status == Mail.Status.WAITING
    assert "timed out" in mail.error


def test_a_bad_mail_holds_up_no_other(mail_server, time):
    mail_server.refusals = {"gone@club.example": "550 Gone", "full@club.example": "452 Later"}
    greet("broken@club.example", template="missing")
    for name in ("gone", "full", "two@", "anna"):
        greet(f"{name}@club.example")

    sweep_mail()
    assert [message["To"] for message in mail_server.messages] == ["anna@club.example"]

    mail_server.refusals = {}
    time.passes(30)
    sweep_mail()
    assert [message["To"] for message in mail_server.messages[1:]] == ["full@club.example"]
    assert Mail.objects.get(to="gone@club.example").status == Mail.Status.FAILED


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
@pytest.mark.parametrize(
    "reply",
    [
        "530 Authentication required",
        "553 5.7.1 <site@club.example>: not owned by user",
        "550 5.7.26 Unauthenticated mail is not accepted",
        "550 5.4.5 Daily limit exceeded",
        "553 5.1.8 Domain does not exist",
        "550 relay not permitted",
        "550 Sender verify failed",
        "554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException",
    ],
)
def test_mail_outlasts_a_refusal_of_the_site_and_the_administrator_is_told(
    mail_server, time, admin_client, step, reply
):
    if step == "RCPT":
        mail_server.refusals["anna@club.example"] = reply
    else:
        mail_server.data_refusal = reply
    pages = [reverse("admin:index"), reverse("accounts:settings")]
    greet()

    sweep_mail()
    assert all(escape(reply) in admin_client.get(page).text for page in pages)

    mail_server.refusals, mail_server.data_refusal = {}, ""
    time.passes(30)
    sweep_mail()
    assert "Hello Anna" in body(*mail_server.messages)
    assert not any("is waiting" in admin_client.get(page).text for page in pages)


@pytest.mark.parametrize(
    "reply",
    [
        "550 5.1.1 <sender@club.example>: User unknown in relay recipient table",
        "552 5.2.2 Mailbox over quota",
        "554 5.6.0 Malformed",
    ],
)
def test_a_refusal_of_the_mail_itself_is_final(mail_server, reply):
    mail_server.refusals["anna@club.example"] = mail_server.data_refusal = reply
    greet()
    greet("ben@club.example")

    sweep_mail()

    assert set(Mail.objects.values_list("status", "error")) == {(Mail.Status.FAILED, reply)}


def test_a_domain_keeps_its_sharp_s(mail_server):
    greet("anna@großmann.example")
    greet("ben@snow☃.example")

    sweep_mail()

    assert [message["To"] for message in mail_server.messages] == ["anna@xn--gromann-2va.example"]
    assert Mail.objects.get(to__startswith="ben").status == Mail.Status.FAILED


def test_stale_mail_is_not_sent_and_old_rows_go(mail_server, time):
    greet(expires_at=timezone.now() + timedelta(minutes=1))
    greet("ben@club.example")
    drop_mails(key_prefix="greeting:ben")
    time.passes(60)
    sweep_mail()
    greet("cleo@club.example")
    time.passes(3 * 24 * HOUR)
    sweep_mail()

    assert mail_server.messages == []
    assert not Mail.objects.filter(status=Mail.Status.WAITING).exists()

    time.passes(28 * 24 * HOUR)
    sweep_mail()
    assert not Mail.objects.exists()


def test_the_administrator_sees_why_mail_waits_and_its_subject_but_no_more(
    mail_server, admin_client
):
    mail_server.stop()
    greet(name="The subject")
    sweep_mail()

    page = admin_client.get(reverse("admin:accounts_mail_change", args=[Mail.objects.get().pk]))

    assert "ConnectionRefusedError" in page.text
    assert "The subject" in page.text
    assert "Hello" not in page.text


def test_without_a_server_nothing_is_kept():
    greet()

    assert not Mail.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_racing_workers_send_each_mail_once(mail_server):
    addresses = [f"player{number}@club.example" for number in range(8)]
    for address in addresses:
        greet(address)

    at_once(sweep_mail, sweep_mail, sweep_mail)
    sweep_mail()

    assert sorted(message["To"] for message in mail_server.messages) == addresses
