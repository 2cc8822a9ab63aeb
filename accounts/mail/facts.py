"""Looking a mail's facts up as it is sent, since it can wait for days."""

from collections.abc import Callable
from typing import Any

from accounts.mail.readers import readers_locale
from accounts.models import Mail

Facts = dict[str, Any]
#: Gives the template's context, or None if the mail is no longer needed. With the key
#: `not_before`, the mail waits until then.
LookUp = Callable[[Mail], Facts | None]

_look_ups: dict[str, LookUp] = {}


def facts_for(template: str) -> Callable[[LookUp], LookUp]:
    def register(look_up: LookUp) -> LookUp:
        _look_ups[template] = look_up
        return look_up

    return register


def current_facts(mail: Mail) -> Facts | None:
    look_up = _look_ups.get(mail.template)
    # Some facts are words, such as a bot's name.
    with readers_locale(mail.user, mail.language):
        return look_up(mail) if look_up else dict(mail.context)
