"""What an arbiter fills in. Every choice is from the disputed match, and names nothing hidden."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.durations import in_words
from games.models import Match, Round, Seat
from games.selectors.history import moves_of
from games.selectors.replay import names_at
from games.selectors.results import is_annulled
from games.selectors.rounds import round_in_play
from leagues.disputes import limits
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors import options
from leagues.disputes.services.measures import NEEDS, Measure
from leagues.disputes.wording import round_in_words

Kind = Ruling.Kind

SECONDS_TO_ADD = [30, 60, 120, 300, 900, 3600, 6 * 3600, 86400, 3 * 86400, 7 * 86400]


def kinds_on_offer(match: Match) -> list[Kind]:
    """Those that the match allows as it stands. The services have the last word."""
    running = round_in_play(match)
    applies = {
        Kind.ADD_TIME: match.clock.left is not None,
        Kind.TAKE_BACK: bool(running and running.head_id),
        Kind.REPLACE: match.status != Match.Status.FINISHED,
        Kind.ANNUL_MATCH: not is_annulled(match),
    }
    return [
        kind
        for kind in Kind
        if applies.get(kind, True)
        and ("seat" not in NEEDS[kind] or options.seats_to_rule_on(match, kind))
        and ("round" not in NEEDS[kind] or options.rounds_to_rule_on(match, kind))
    ]


def kinds_open_to(arbiter: User, dispute: Dispute) -> list[Kind]:
    """Those of them that make sense for this arbiter and this dispute."""
    applies = {
        Kind.DISMISS: dispute.is_open,
        Kind.REPLACE: not dispute.club_id or options.players_to_seat(dispute, arbiter).exists(),
    }
    return [kind for kind in kinds_on_offer(dispute.match) if applies.get(kind, True)]


class RoundField(forms.ModelChoiceField[Round]):
    def label_from_instance(self, obj: Round) -> str:
        return round_in_words(obj)


class SeatField(forms.ModelChoiceField[Seat]):
    def label_from_instance(self, obj: Seat) -> str:
        return names_at(obj.match)[obj.position]


class MemberField(forms.ModelChoiceField[User]):
    def label_from_instance(self, obj: User) -> str:
        return options.name_in_club(obj)


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("It is shown on the match, with your name. Give away nothing hidden."),
        max_length=limits.MAX_TEXT_LENGTH,
        widget=forms.Textarea({"rows": 3}),
    )
    #: How many rulings on the match there were when the page was shown.
    seen = forms.IntegerField(widget=forms.HiddenInput)

    def has_seen(self, count: int) -> None:
        """Renew it for the next try, once the arbiter has been told of the newer ruling."""
        self.initial["seen"] = count
        self.data = {name: self.data[name] for name in self.data} | {"seen": count}


class RulingForm(ReasonForm):
    """Has only the fields that its kind needs."""

    def __init__(
        self, data: Any, *, dispute: Dispute, kind: Kind, arbiter: User | None = None
    ) -> None:
        super().__init__(data)
        self.arbiter = arbiter
        self.dispute, self.match, self.kind = dispute, dispute.match, kind
        makers = {
            "seat": self._seat,
            "time": self._time,
            "move": self._move,
            "round": self._round,
            "points": self._points,
            "player": self._player,
        }
        self.fields = {name: makers[name]() for name in NEEDS[kind]} | self.fields

    def measure(self) -> Measure:
        about = {name: self.cleaned_data[name] for name in NEEDS[self.kind]}
        return Measure(kind=self.kind, **about)

    def clean_points(self) -> int:
        points: int = self.cleaned_data["points"]
        if points == 0:
            raise forms.ValidationError(gettext("Adjusting by no points would change nothing."))
        return points

    def _seat(self) -> forms.Field:
        seats = options.seats_to_rule_on(self.match, self.kind)
        initial = self.dispute.seat if self.kind == Kind.LIFT_FORFEIT else None
        return SeatField(seats, label=_("Seat"), widget=forms.RadioSelect, initial=initial)

    def _time(self) -> forms.Field:
        return forms.TypedChoiceField(
            label=_("Time to add to the running clock"),
            choices=[(each, in_words(timedelta(seconds=each))) for each in SECONDS_TO_ADD],
            coerce=lambda seconds: timedelta(seconds=int(seconds)),
        )

    def _move(self) -> forms.Field:
        line = moves_of(self.match.round) if self.match.round else []
        seats, names = self.match.seats.in_bulk(), names_at(self.match)
        label = gettext("Move %(number)s: %(name)s at %(time)s (%(source)s)")
        choices = [
            (
                move.pk,
                label
                % {
                    "number": number,
                    "name": names[seats[move.seat_id].position],
                    "time": date_format(timezone.localtime(move.at), "H:i:s"),
                    "source": move.get_source_display(),
                },
            )
            for number, move in enumerate(line, 1)
        ]
        return forms.TypedChoiceField(
            label=_("First move to strike out"),
            help_text=_("Play goes on from the position before it."),
            # Without the disputed move to start from, no move is struck out by default.
            choices=[("", _("Choose a move")), *reversed(choices)],
            coerce=lambda pk: self.match.moves.get(pk=pk),
            initial=self.dispute.move_id,
        )

    def _round(self) -> forms.Field:
        move = self.dispute.move
        return RoundField(
            options.rounds_to_rule_on(self.match, self.kind),
            label=_("Round"),
            widget=forms.RadioSelect,
            initial=move.round_id if move else self.match.current_round_id,
        )

    def _points(self) -> forms.Field:
        return forms.IntegerField(
            label=_("Points to add to the seat’s total"),
            help_text=_("A negative number takes points away."),
            min_value=-limits.MAX_POINTS,
            max_value=limits.MAX_POINTS,
        )

    def _player(self) -> forms.Field:
        users = options.players_to_seat(self.dispute, self.arbiter)
        if self.dispute.club_id:
            members = options.numbered(users, self.dispute).order_by("folded_name", "pk")
            return MemberField(members, label=_("New player"))
        # Typed, since a list would show all of the site's users.
        return forms.ModelChoiceField(
            users,
            to_field_name="username",
            label=_("Username of the new player"),
            help_text=_("In lower case."),
            widget=forms.TextInput({"autocapitalize": "none"}),
            error_messages={"invalid_choice": _("Nobody with that username can take the seat.")},
        )


class StepForm(forms.Form):
    """Where the stepper stands. What is missing or senseless falls back to the disputed move."""

    round = forms.IntegerField(required=False)
    move = forms.IntegerField(required=False)
