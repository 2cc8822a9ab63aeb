from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.models import Match
from games.models.match import game_choices
from games.registry import GAMES

_MOST = max(game.PLAYERS[-1] for game in GAMES.values())


class LobbyFilter(forms.Form):
    game = forms.ChoiceField(
        label=_("Game"), choices=lambda: [("", _("any")), *game_choices()], required=False
    )
    pace = forms.ChoiceField(
        label=_("Pace"),
        choices=[("", _("any")), ("live", _("live")), ("slow", _("slow"))],
        required=False,
    )
    players = forms.ChoiceField(
        label=_("Players"),
        choices=[("", _("any")), *((n, n) for n in range(2, _MOST + 1))],
        required=False,
    )

    def apply(self, matches: QuerySet[Match]) -> QuerySet[Match]:
        """A value that is not on offer filters nothing."""
        self.is_valid()
        chosen = {name: value for name, value in self.cleaned_data.items() if value}
        if pace := chosen.pop("pace", None):
            chosen["clock_kind__in"] = (
                Match.SLOW_CLOCKS if pace == "slow" else [Match.ClockKind.LIVE]
            )
        return matches.filter(**chosen)
