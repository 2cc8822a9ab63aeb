from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games import limits
from games.forms.new_match import ARRIVE_SECONDS, CLOCKS, SLOW_SECONDS, SecondsField
from games.forms.table import GuestForm
from games.models import Match
from games.models.match import game_choices
from games.registry import GAMES
from games.services.matches import USUAL_ARRIVE_SECONDS, Terms
from games.services.seeks import USUAL_MATCHES, USUAL_TURN_SECONDS

_SIZES = sorted({size for game in GAMES.values() for size in game.PLAYERS})


class SeekForm(GuestForm):
    """What is left out is the usual."""

    game = forms.ChoiceField(label=_("Game"), choices=game_choices, initial=next(iter(GAMES)))
    players = forms.TypedChoiceField(
        label=_("Players"), coerce=int, choices=[(n, n) for n in _SIZES], initial=2
    )
    clock = forms.ChoiceField(
        label=_("Clock"),
        choices=[(kind.value, CLOCKS[kind]) for kind in Match.SLOW_CLOCKS],
        initial=Match.ClockKind.CORRESPONDENCE.value,
        widget=forms.RadioSelect,
    )
    slow_seconds = SecondsField(SLOW_SECONDS, usual=USUAL_TURN_SECONDS, label=_("Time to answer"))
    arrive_seconds = SecondsField(
        ARRIVE_SECONDS, usual=USUAL_ARRIVE_SECONDS, label=_("Time to open a turn")
    )
    rounds = forms.IntegerField(
        label=_("Rounds"), min_value=1, max_value=limits.MAX_ROUNDS, initial=1
    )
    # Not `matches`, which in a browser would hide the form's method of that name.
    at_a_time = forms.IntegerField(
        label=_("Matches at a time"),
        min_value=1,
        max_value=limits.MAX_MATCHES_A_SEEK,
        initial=USUAL_MATCHES,
    )

    def __init__(self, data: Any = None) -> None:
        usual = {name: field.initial for name, field in self.base_fields.items()}
        super().__init__(None if data is None else usual | data.dict(), auto_id="seek_%s")

    def clean(self) -> None:
        game = GAMES.get(self.cleaned_data.get("game", ""))
        if game and self.cleaned_data.get("players", game.PLAYERS[0]) not in game.PLAYERS:
            sizes = {"game": game.NAME, "least": game.PLAYERS[0], "most": game.PLAYERS[-1]}
            self.add_error("players", _("%(game)s is for %(least)s to %(most)s players.") % sizes)

    def terms(self) -> Terms:
        data = self.cleaned_data
        is_sealed = data["clock"] == Match.ClockKind.SEALED
        return Terms(
            game=data["game"],
            agreed_rounds=data["rounds"],
            clock_kind=data["clock"],
            turn_seconds=Terms.turn_seconds if is_sealed else data["slow_seconds"],
            arrive_seconds=data["arrive_seconds"] if is_sealed else None,
        )
