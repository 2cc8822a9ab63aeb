"""Asking whom a typed name means."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.names import name_key
from games.models import Seat
from games.selectors.invitations import last_seats_with, typed_username


class WhichPlayerField(forms.CharField):
    """Shown once it has something to `offer`. Its values give away nothing about a player."""

    widget = forms.RadioSelect

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            label=_("Whom do you mean?"),
            help_text=_("For anybody else, type @ and their username, or share the link."),
            required=False,
            **kwargs,
        )

    def offer(self, players: Sequence[User], *, typed: str, asker: User) -> dict[str, User]:
        """Offer those whom the asker can tell from the others, and return them by their values."""
        met, username = last_seats_with(asker, players), typed_username(typed)
        strangers = [each for each in players if each.pk not in met and each.username != username]
        alike = Counter(name_key(each.name) for each in strangers)
        offered = {
            salted_hmac("invitee", f"{asker.pk}:{each.pk}").hexdigest(): each
            for each in players
            if each not in strangers or alike[name_key(each.name)] == 1
        }
        self.widget.choices = [
            (value, _describe(each, met.get(each.pk), username)) for value, each in offered.items()
        ]
        return offered


class WhichPlayerForm(forms.Form):
    which = WhichPlayerField()


def _describe(player: User, seat: Seat | None, username: str) -> str:
    """Usernames serve to sign in, so the only one shown is that which the asker has typed."""
    if seat is None:
        known = gettext("You have not shared a table yet")
    else:
        when = date_format(timezone.localtime(seat.match.created_at), "DATETIME_FORMAT")
        known = gettext("Had seat %(seat)s in your match of %(when)s") % {
            "seat": seat.position + 1,
            "when": when,
        }
    handle = f" (@{username})" if player.username == username else ""
    return format_html(
        '<span><bdi>{}</bdi>{}<br><small class="muted">{}</small></span>',
        player.name,
        handle,
        known,
    )
