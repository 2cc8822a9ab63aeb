from functools import cache

from django.conf import settings
from django.http import HttpRequest

from accounts.admission import may_play, may_sign_up
from accounts.guests import viewer
from accounts.mail.outbox import held_mail


def admission(request: HttpRequest) -> dict[str, object]:
    return {
        "may_play": cache(lambda: may_play(viewer(request))),
        "may_sign_up": cache(lambda: may_sign_up(request)),
    }


def mail(request: HttpRequest) -> dict[str, object]:
    # A template calls the function only where it uses the name.
    return {"site_sends_mail": bool(settings.EMAIL_URL), "held_mail": held_mail}
