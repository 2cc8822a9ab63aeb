import unicodedata
from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.durations import in_words
from games import limits
from games.forms.invitee import WhichPlayerField
from games.forms.table import GuestForm
from games.models import Match, Seat
from games.protocols.rules import AnyGame
from games.services.matches import USUAL_ARRIVE_SECONDS, Holder, Terms

TURN_SECONDS = [10, 30, 60, 120, 300, 600]
SLOW_SECONDS = [hours * 3600 for hours in (8, 12, 24, 48, 72, 168)]
ARRIVE_SECONDS = [days * 86400 for days in (1, 2, 3, 5, 7)]
CLOCKS = {
    Match.ClockKind.LIVE.value: _("Live: everybody plays now"),
    Match.ClockKind.CORRESPONDENCE.value: _("Correspondence: hours or days a turn"),
    Match.ClockKind.SEALED.value: _("Sealed: days to open a turn, two minutes to move"),
}
OPEN, INVITE = "open", "invite"
#: The longest username, and its "@".
MAX_INVITEE_LENGTH = 151


class SecondsField(forms.TypedChoiceField):
    """One of some durations. Left out, as when its clock is not chosen, it is the usual one."""

    def __init__(self, seconds: list[int], *, usual: int, **kwargs: Any) -> None:
        super().__init__(
            coerce=int,
            choices=lambda: [(n, in_words(timedelta(seconds=n))) for n in seconds],
            initial=usual,
            empty_value=usual,  # type: ignore[arg-type]
            required=False,
            **kwargs,
        )


class InviteeField(forms.CharField):
    """A player's name, or their username with or without an "@"."""

    widget = forms.TextInput({"list": "opponents", "autocomplete": "off", "dir": "auto"})
    default_error_messages = {"required": _("Type the name of the player to invite.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_INVITEE_LENGTH, **kwargs)

    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFC", super().to_python(value) or "")


class NewMatchForm(GuestForm):
    rounds = forms.IntegerField(
        label=_("Rounds"),
        min_value=1,
        max_value=limits.MAX_ROUNDS,
        initial=Terms.agreed_rounds,
        help_text=_("The highest total after these rounds wins."),
    )
    clock = forms.TypedChoiceField(
        label=_("Clock"),
        choices=CLOCKS,
        initial=Terms.clock_kind,
        empty_value=Terms.clock_kind,
        required=False,
        widget=forms.RadioSelect,
    )
    turn_seconds = SecondsField(
        TURN_SECONDS,
        usual=Terms.turn_seconds,
        label=_("Time for a turn"),
        help_text=_("When it runs out, the server moves for you."),
    )
    slow_seconds = SecondsField(
        SLOW_SECONDS,
        usual=86400,
        label=_("Time to answer"),
        help_text=_("For each turn. When it runs out, the server moves for you."),
    )
    arrive_seconds = SecondsField(
        ARRIVE_SECONDS,
        usual=USUAL_ARRIVE_SECONDS,
        label=_("Time to open a turn"),
        help_text=_("You see the others’ moves only when you open it. Then the two minutes start."),
    )
    timeout_limit = forms.IntegerField(
        label=_("Time-outs in a row that forfeit a seat"),
        min_value=1,
        max_value=limits.MAX_TIMEOUTS,
        initial=Terms.timeout_limit,
    )
    public = forms.BooleanField(
        label=_("List it in the lobby"),
        required=False,
        help_text=_("Otherwise only people with the link can join or watch."),
    )
    accounts_only = forms.BooleanField(
        label=_("Admit only players with an account"),
        required=False,
        help_text=_("A guest can then take a seat only if you invite them by name."),
    )

    def __init__(self, *args: Any, game: AnyGame, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game
        self.fields["players"] = forms.TypedChoiceField(
            label=_("Players"),
            coerce=int,
            choices=[(n, str(n)) for n in game.PLAYERS],
            initial=game.PLAYERS[0],
            widget=forms.RadioSelect,
        )
        for number in range(2, game.PLAYERS[-1] + 1):
            self.fields[f"seat_{number}"] = forms.ChoiceField(
                label=_("Seat %(number)s") % {"number": number},
                choices=[
                    (OPEN, _("Open for a player")),
                    (INVITE, _("Invite by name")),
                    *Seat.Bot.choices,
                ],
                required=False,
            )
            self.fields[f"invitee_{number}"] = InviteeField(
                label=_("Player to invite to seat %(number)s") % {"number": number}, required=False
            )
            self.fields[f"which_invitee_{number}"] = WhichPlayerField()

    def clean(self) -> None:
        for field in self.invitee_fields().values():
            if self.cleaned_data.get(field) == "":
                self.add_error(field, self.fields[field].error_messages["required"])

    def seat_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        numbers = range(2, self.game.PLAYERS[-1] + 1)
        return [(self[f"seat_{number}"], self[f"invitee_{number}"]) for number in numbers]

    def which_field(self, invitee: str) -> forms.BoundField:
        return self[f"which_{invitee}"]

    def seat_rows(self) -> list[tuple[forms.BoundField, ...]]:
        return [(*pair, self.which_field(pair[1].name)) for pair in self.seat_fields()]

    def invitee_fields(self) -> dict[int, str]:
        """The fields that name a player to invite, by the position of the seat."""
        data = self.cleaned_data
        numbers = range(2, data.get("players", 0) + 1)
        return {n - 1: f"invitee_{n}" for n in numbers if data.get(f"seat_{n}") == INVITE}

    def terms(self) -> Terms:
        data = self.cleaned_data
        turn_seconds = {
            Match.ClockKind.LIVE: data["turn_seconds"],
            Match.ClockKind.CORRESPONDENCE: data["slow_seconds"],
            Match.ClockKind.SEALED: Terms.turn_seconds,
        }
        is_sealed = data["clock"] == Match.ClockKind.SEALED
        return Terms(
            game=self.game.KEY,
            agreed_rounds=data["rounds"],
            clock_kind=data["clock"],
            turn_seconds=turn_seconds[data["clock"]],
            arrive_seconds=data["arrive_seconds"] if is_sealed else None,
            timeout_limit=data["timeout_limit"],
            public=data["public"],
            accounts_only=data["accounts_only"],
        )

    def holders(self, host: User) -> list[Holder]:
        data = self.cleaned_data
        others = [data[f"seat_{number}"] for number in range(2, data["players"] + 1)]
        return [host, *(Seat.Bot(choice) if choice in Seat.Bot else None for choice in others)]


def initial_from(last: Match | None, opponent: User | None) -> dict[str, Any]:
    """The form starts with the player's last terms. A first challenge is to a slow match."""
    initial: dict[str, Any] = {}
    if last:
        seconds = (
            "slow_seconds" if last.clock_kind == Match.ClockKind.CORRESPONDENCE else "turn_seconds"
        )
        initial = {
            "players": last.players,
            "rounds": last.agreed_rounds,
            "clock": last.clock_kind,
            seconds: last.turn_seconds,
            "arrive_seconds": last.arrive_seconds or USUAL_ARRIVE_SECONDS,
            "timeout_limit": last.timeout_limit,
            "public": last.public,
            "accounts_only": last.accounts_only,
        }
    elif opponent:
        initial = {"clock": Match.ClockKind.CORRESPONDENCE, "rounds": 1}
    if opponent:
        initial |= {"players": 2, "seat_2": INVITE, "invitee_2": opponent.name, "public": False}
    return initial
