"""A league's terms. Only the name and the first date have no default."""

from datetime import timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.forms.widgets import ChoiceWidget
from django.utils.translation import gettext_lazy as _

from core.durations import in_words
from games.forms.new_match import ARRIVE_SECONDS, SecondsField
from games.registry import GAMES
from leagues import match_length
from leagues.forms import league_help as words
from leagues.forms.league_kinds import KINDS, Usual, kind_choices
from leagues.forms.local_time import LocalTimeForm, initial_for
from leagues.models import League
from leagues.models.league import USUAL_ARRIVE_SECONDS

#: What the length of a match depends on, and what the list of dates does.
PACE = (
    *("game", "table_size", "agreed_rounds"),
    *("clock_kind", "turn_seconds", "arrive_seconds", "days_to_play"),
)
CALENDAR = ("first_at", "time_zone", "days_apart", "agreed_matchdays", "has_final", *PACE)


@cache
def zone_choices() -> list[tuple[str, str]]:
    zones = (available_timezones() | {"UTC"}) - {"localtime", "Factory"}
    return [(zone, zone.replace("_", " ")) for zone in sorted(zones)]


def turn_choices() -> list[tuple[Any, Any]]:
    groups = [
        (words.CLOCKS[clock], [(n, in_words(timedelta(seconds=n))) for n in seconds])
        for clock, seconds in match_length.TURN_SECONDS.items()
    ]
    return [("", _("whatever suits the clock")), *groups]


class LeagueForm(LocalTimeForm, forms.ModelForm):  # type: ignore[type-arg]
    """Puts the terms on its instance, which a service then stores."""

    game = forms.ChoiceField(
        label=_("Game"),
        choices=[(key, game.NAME) for key, game in GAMES.items()],
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=zone_choices)
    turn_seconds = forms.TypedChoiceField(
        label=_("Time for a turn"), choices=turn_choices, coerce=int, required=False
    )
    arrive_seconds = SecondsField(
        ARRIVE_SECONDS, usual=USUAL_ARRIVE_SECONDS, label=_("Time to open a turn")
    )

    class Meta:
        model = League
        fields = ["name", "automatic", *(term for term in League.TERMS if term != "tie_breaks")]

    def __init__(self, *args: Any, instance: League, **kwargs: Any) -> None:
        kwargs["instance"] = instance
        super().__init__(*args, **kwargs)
        self.is_new = instance._state.adding
        self.stored_first_at = None if self.is_new else instance.first_at
        self.fields["date"].label = _("First matchday")
        self.fields["days_to_play"].required = False
        self.fields["clock_kind"] = forms.ChoiceField(
            label=_("Clock"), choices=words.CLOCKS, widget=forms.RadioSelect
        )
        for term in League._meta.fields:
            # A model checks its bounds only after `clean`, which calculates with these numbers.
            if isinstance(field := self.fields.get(term.name), forms.IntegerField):
                field.validators = [*term.validators]
        for name, help_text in words.HELP.items():
            self.fields[name].help_text = help_text
        chosen = dict(zip(words.TIE_BREAK_FIELDS, instance.tie_breaks, strict=False))
        for name, label in words.TIE_BREAK_FIELDS.items():
            self.fields[name] = forms.ChoiceField(
                label=label,
                choices=[*words.TIE_BREAKS.items(), ("", _("none"))],
                initial=chosen.get(name, ""),
                required=False,
            )
        if self.stored_first_at:
            self.initial.update(initial_for(self.stored_first_at, instance.zone))
        # Left empty, these two follow the clock when it is changed.
        if instance.turn_seconds == match_length.usual_turn_seconds(instance):
            self.initial["turn_seconds"] = None
        if instance.days_to_play == match_length.usual_days_to_play(instance):
            self.initial["days_to_play"] = None
        if self.is_new:
            self._offer_kinds()

    def _offer_kinds(self) -> None:
        """The terms that a kind fills in start empty. Without a kind, they are all required."""
        self.fields["kind"] = forms.ChoiceField(
            label=_("What do you have in mind?"),
            choices=kind_choices,
            initial="online",
            required=False,
            widget=forms.RadioSelect,
        )
        for name in Usual._fields:
            field, self.initial[name] = self.fields[name], ""
            field.required = self.is_bound and self.data.get("kind") not in KINDS
            if isinstance(field.widget, ChoiceWidget):
                field.widget.choices = [("", words.AS_SUITS), *field.widget.choices]
            elif isinstance(field, forms.IntegerField):
                field.widget.attrs["placeholder"] = words.AS_SUITS
        self.fields["time"].help_text = _("If empty: 19:30, or 10:00 for a tournament.")

    def groups(self) -> list[tuple[words.Group, list[forms.BoundField], bool]]:
        """Each folded group with its fields, and whether an error in it must be shown."""
        return [
            (group, [self[name] for name in group.fields], any(map(self.has_error, group.fields)))
            for group in words.GROUPS
        ]

    def has_folded_errors(self) -> bool:
        return any(has_errors for _group, _fields, has_errors in self.groups())

    def knows(self, names: tuple[str, ...]) -> bool:
        """Whether these terms are valid and on the instance, even if others are not."""
        return not self.is_bound or all(name in self.cleaned_data for name in names)

    def clean(self) -> None:
        data, league = self.cleaned_data, self.instance
        self._check_table_size()
        self._fill_in_kind()
        self._check_counted_matchdays()
        self._check_seating()
        self._fit_clock()
        self._order_tie_breaks()
        if "time_zone" in data and (
            first_at := self.moment(ZoneInfo(data["time_zone"]), unchanged=self.stored_first_at)
        ):
            data["first_at"] = league.first_at = first_at

    def _check_table_size(self) -> None:
        data = self.cleaned_data
        if self.knows(("game", "table_size")):
            game = GAMES[data["game"]]
            if data["table_size"] not in game.PLAYERS:
                limits = {"game": game.NAME, "least": game.PLAYERS[0], "most": game.PLAYERS[-1]}
                message = _("%(game)s is played by %(least)s to %(most)s players at a table.")
                self.add_error("table_size", message % limits)

    def _fill_in_kind(self) -> None:
        data = self.cleaned_data
        if kind := KINDS.get(data.get("kind", "")):
            seats = data.get("table_size", self.instance.table_size)
            usual = kind.usual._replace(agreed_rounds=kind.usual.agreed_rounds or seats)
            for name, value in usual._asdict().items():
                if name in data and data[name] in self.fields[name].empty_values:
                    data[name] = value

    def _check_seating(self) -> None:
        names = ("system", "clock_kind", "days_apart")
        if self.knows(names):
            terms = League(**{name: self.cleaned_data[name] for name in names})
            if terms.opens_together and terms.system == League.System.SWISS:
                message = _(
                    "Swiss seating needs results, and these matchdays all open together. "
                    "Choose the mixer, or put days between the matchdays."
                )
                self.add_error("system", message)

    def _check_counted_matchdays(self) -> None:
        best, played = map(self.cleaned_data.get, ["best_matchdays", "agreed_matchdays"])
        if best is not None and played and not 1 <= best <= played:
            message = _("Choose a number from 1 to %(most)s, or leave it empty to count them all.")
            self.add_error("best_matchdays", message % {"most": played})

    def _fit_clock(self) -> None:
        data = self.cleaned_data
        if not self.knows(("clock_kind", "turn_seconds")):
            return
        usual = match_length.usual_turn_seconds(League(clock_kind=data["clock_kind"]))
        suitable = match_length.TURN_SECONDS.get(data["clock_kind"])
        data["turn_seconds"] = (suitable and data["turn_seconds"]) or usual
        if suitable and data["turn_seconds"] not in suitable:
            least, most = (in_words(timedelta(seconds=suitable[end])) for end in (0, -1))
            message = _("With this clock, a turn takes from %(least)s to %(most)s.")
            self.add_error("turn_seconds", message % {"least": least, "most": most})
        elif self.knows(PACE) and data["days_to_play"] is None:
            terms = League(**{name: data[name] for name in PACE})
            data["days_to_play"] = match_length.usual_days_to_play(terms)

    def _order_tie_breaks(self) -> None:
        order = []
        for name in words.TIE_BREAK_FIELDS:
            tie_break = self.cleaned_data.get(name)
            if tie_break in order:
                self.add_error(name, _("This one is already chosen above. Pick another, or none."))
            elif tie_break:
                order.append(tie_break)
        self.instance.tie_breaks = order
