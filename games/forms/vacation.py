from datetime import date, datetime, time, timedelta

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refused
from games.services.vacations import book_vacation

DAY = timedelta(days=1)


class VacationForm(forms.Form):
    """Whole days, in the time zone of whoever fills it in."""

    first_day = forms.DateField(
        label=_("First day"),
        initial=timezone.localdate,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    last_day = forms.DateField(
        label=_("Last day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )

    def clean_last_day(self) -> date:
        last_day: date = self.cleaned_data["last_day"]
        today = timezone.localdate()
        if last_day < max(today, self.cleaned_data.get("first_day", today)):
            raise forms.ValidationError(
                _("A vacation has to end in the future, and after it begins."), code="early"
            )
        if last_day > today + 365 * DAY:
            raise forms.ValidationError(
                _("A vacation can be booked up to a year ahead."), code="late"
            )
        return last_day

    def book(self, *, player: User, entered_by: User | None = None) -> bool:
        """Whether it is booked. If not, the form has the reason."""
        if not self.is_valid():
            return False
        try:
            book_vacation(
                player=player,
                starts_at=_start_of(max(self.cleaned_data["first_day"], timezone.localdate())),
                ends_at=_start_of(self.cleaned_data["last_day"] + DAY),
                entered_by=entered_by,
            )
        except Refused as refusal:
            self.add_error(None, refusal.message)
        return not self.errors


def _start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))
