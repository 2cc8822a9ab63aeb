from django.conf import settings
from django.http import HttpRequest

from accounts.mail.outbox import held_mail


def mail(request: HttpRequest) -> dict[str, object]:
    # A template calls the function only where it uses the name.
    return {"site_sends_mail": bool(settings.EMAIL_URL), "held_mail": held_mail}
