"""What an organiser fills in at a matchday's desk."""

from typing import Any

from django import forms
from django.db.models import BigAutoField
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH, validate_name
from games.models import Match
from leagues import limits
from leagues.forms.clubs import LineField
from leagues.models import Attendance, Matchday
from leagues.selectors.matchdays import members_not_entered


class TickForm(forms.Form):
    """One button's worth: `present=12` marks entry 12, and says nothing about anybody else."""

    expected = forms.IntegerField(required=False, min_value=1, max_value=BigAutoField.MAX_BIGINT)
    present = forms.IntegerField(required=False, min_value=1, max_value=BigAutoField.MAX_BIGINT)
    excused = forms.IntegerField(required=False, min_value=1, max_value=BigAutoField.MAX_BIGINT)
    absent = forms.IntegerField(required=False, min_value=1, max_value=BigAutoField.MAX_BIGINT)

    @property
    def statuses(self) -> dict[int, Attendance.Status]:
        return {
            entry: Attendance.Status(status)
            for status, entry in self.cleaned_data.items()
            if entry is not None
        }


class SwapForm(forms.Form):
    def __init__(self, *args: Any, matchday: Matchday, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["entries"] = forms.ModelMultipleChoiceField(matchday.league.entries.all())


class VenueForm(forms.Form):
    venue = LineField(label=_("Venue"), max_length=limits.MAX_VENUE_LENGTH)


class PersonForm(forms.Form):
    """Somebody who is not entered: one of the club's members, or a new one."""

    name = forms.CharField(
        label=_("Or somebody new"),
        help_text=_("Their name. They become a member of the club."),
        max_length=MAX_NAME_LENGTH,
        validators=[validate_name],
        required=False,
    )
    email = forms.EmailField(label=_("Their e-mail, if they like"), max_length=254, required=False)

    def __init__(self, *args: Any, matchday: Matchday, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A second click names somebody whom the first has entered, and that is no mistake.
        members = matchday.league.club.members.filter(left_at=None)
        self.fields["member"] = forms.ModelChoiceField(
            members if self.is_bound else members_not_entered(matchday),
            label=_("A member who is not entered"),
            required=False,
        )
        self.order_fields(["member"])

    def clean(self) -> None:
        data = self.cleaned_data
        if not self.errors and bool(data["member"]) == bool(data["name"]):
            raise forms.ValidationError(_("Either choose a member, or type a new name."))


class SubstituteForm(PersonForm):
    def __init__(self, *args: Any, matchday: Matchday, **kwargs: Any) -> None:
        super().__init__(*args, matchday=matchday, **kwargs)
        entries = matchday.league.entries.filter(withdrawn_at=None)
        if not matchday.is_ahead:
            playing = matchday.attendances.filter(seat__forfeited=False).exclude(
                seat__match__status=Match.Status.FINISHED
            )
            entries = entries.filter(pk__in=playing.values("entry"))
        self.fields["entry"] = forms.ModelChoiceField(
            entries.select_related("member").order_by("member"),
            label=_("Who cannot play?"),
        )
        self.order_fields(["entry"])
