import smtplib
import socket
import ssl
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.core.management import BaseCommand, CommandError, CommandParser
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from accounts.mail.refusals import describe
from core.domains import with_ascii_domain

ENCRYPTION = "usually port 587 takes smtp+tls:// and port 465 takes smtp+ssl://"
#: The first that fits is given.
CAUSES: dict[type[Exception], str] = {
    smtplib.SMTPAuthenticationError: "{server} refused the user name or password in EMAIL_URL",
    smtplib.SMTPSenderRefused: "{server} refused the sender {sender} (see STAMMTISCH_MAIL_FROM)",
    smtplib.SMTPRecipientsRefused: "{server} refused to send to {address}: {error}",
    smtplib.SMTPNotSupportedError: "{server} lacks the encryption or sign-in that EMAIL_URL wants",
    smtplib.SMTPServerDisconnected: "{server} hung up or fell silent; " + ENCRYPTION,
    smtplib.SMTPException: "{server} refused the mail: {error}",
    ssl.SSLCertVerificationError: "{server} has a certificate that cannot be trusted",
    ssl.SSLError: "{server} did not agree on encryption; " + ENCRYPTION,
    socket.gaierror: "{server} has a name that cannot be found",
    OSError: "{server} cannot be reached: {error}",
    ValueError: "{server} cannot be given the host, user name or password in EMAIL_URL as written",
}


class Command(BaseCommand):
    help = "Send a mail at once, past the outbox, or say why that fails."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address", help="Where to send it.")

    def handle(self, *, address: str, **options: Any) -> None:
        if not settings.EMAIL_URL:
            raise CommandError("This site sends no mail, since EMAIL_URL is not set.")
        try:
            validate_email(address)
            to = with_ascii_domain(address)
        except (ValidationError, ValueError):
            raise CommandError(f"{address!r} is not an e-mail address.") from None
        server = f"The mail server {settings.EMAIL_HOST}:{settings.EMAIL_PORT}"
        try:
            send_mail(_("Test mail from Stammtisch"), _("Your site can send mail."), None, [to])
        except (OSError, ValueError) as error:
            cause = next(words for kind, words in CAUSES.items() if isinstance(error, kind))
            reply = describe(error) if isinstance(error, smtplib.SMTPException) else error
            facts = {"sender": settings.DEFAULT_FROM_EMAIL, "address": address, "error": reply}
            raise CommandError(f"{cause.format(server=server, **facts)}.") from error
        self.stdout.write(f"{server} took a mail for {address}.")
