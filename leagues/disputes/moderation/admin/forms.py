"""What an arbiter fills in to rule on conduct."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.durations import in_words
from leagues.disputes.admin.forms import ReasonForm
from leagues.disputes.moderation.models import Case, ConductRuling
from leagues.disputes.moderation.services.measures import Measure

Kind = ConductRuling.Kind

TIMES = [timedelta(hours=1), *(timedelta(days=days) for days in (1, 7, 30, 365))]
FOR_GOOD = "0"


class ConductReasonForm(ReasonForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"].help_text = _(
            "Those concerned are told it, with your name. Do not say who reported them."
        )


class MeasureForm(ConductReasonForm):
    """Has only the fields that its kind needs."""

    def __init__(self, data: Any, *, case: Case, kind: Kind) -> None:
        # One offence often takes two rulings, and its reason need not be typed twice.
        last = case.rulings.standing().last() if kind != Kind.DISMISS else None
        super().__init__(data, initial={"reason": last.reason if last else ""})
        self.kind = kind
        own: dict[str, forms.Field] = {}
        if kind in {Kind.SILENCE, Kind.SUSPEND}:
            own["time"] = _time_field(may_be_for_good=kind == Kind.SUSPEND)
        elif kind == Kind.HIDE and case.message_id:
            label = _("Also hide the author’s other messages in this match")
            own["all_messages"] = forms.BooleanField(label=label, required=False)
        elif kind == Kind.HAND_OVER:
            own["successor"] = _successor_field()
        elif kind == Kind.DISMISS:
            self.fields["reason"].help_text = _("Those who reported it are told it.")
        self.fields = own | self.fields

    def measure(self) -> Measure:
        names = self.fields.keys() - ReasonForm.base_fields.keys()
        return Measure(kind=self.kind, **{name: self.cleaned_data[name] for name in names})


def _time_field(*, may_be_for_good: bool) -> forms.Field:
    choices = [(str(round(time.total_seconds())), in_words(time)) for time in TIMES]
    return forms.TypedChoiceField(
        label=_("For how long?"),
        choices=choices + [(FOR_GOOD, gettext("for good"))] * may_be_for_good,
        coerce=lambda seconds: timedelta(seconds=int(seconds)) or None,
        widget=forms.RadioSelect,
    )


def _successor_field() -> forms.Field:
    """Typed, since a list would show all of the site's users."""
    return forms.ModelChoiceField(
        User.objects.filter(is_active=True, is_guest=False),
        to_field_name="username__iexact",
        label=_("Username of the new organiser"),
        widget=forms.TextInput({"autocapitalize": "none"}),
        error_messages={"invalid_choice": _("No account has that username.")},
    )
