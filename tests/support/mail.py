"""A real SMTP server on loopback."""

from email import message_from_bytes, policy

import pytest
import time_machine
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress
from django.utils import timezone

from accounts.mail.facts import current_facts
from accounts.mail.rendering import render_mail
from accounts.models import Mail, Notice
from accounts.notices.channels import MAIL
from accounts.notices.mail import put_in_outbox
from core.sweeping import sweep_all
from tests.support.redis_server import free_port


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.messages = []
        #: By address, the reply that refuses it.
        self.refusals = {}
        #: The reply that refuses every message, once it has been read.
        self.data_refusal = ""
        self.controller = None

    def start(self):
        self.controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost"
        )
        self.controller.start()

    def stop(self):
        if self.controller:
            self.controller.stop()
            self.controller = None

    def to(self, address):
        return [message for message in self.messages if message["To"] == address]

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        return self.refusals.get(address) or envelope.rcpt_tos.append(address) or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.data_refusal:
            return self.data_refusal
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def give_address(user, address, *, confirmed=True):
    user.email = address
    user.save()
    EmailAddress.objects.create(user=user, email=address, primary=True, verified=confirmed)
    return user


def body(message, kind="plain"):
    return message.get_body([kind]).get_content().replace("\r\n", "\n")


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    settings.EMAIL_URL = server.url
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    settings.SHARE_URL = "https://club.example"
    server.start()
    yield server
    server.stop()


def waiting_mails():
    """Every notice's mail as it would be sent, without waiting for any."""
    with time_machine.travel(timezone.now() + MAIL.wait, tick=False):
        sweep_all(Notice.objects.all(), put_in_outbox, column="mail_due")
    mails = []
    for mail in Mail.objects.exclude(due=None).order_by("pk"):
        if (facts := current_facts(mail)) is not None:
            mail.context = facts
            mails.append(render_mail(mail))
    return mails
