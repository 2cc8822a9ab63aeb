from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import MailKind


def _kinds(label: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=MailKind.choices, required=False, widget=forms.CheckboxSelectMultiple
    )


def _time(label: Any) -> forms.TimeField:
    return forms.TimeField(
        label=label, required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )


class ChoicesForm(forms.Form):
    push = _kinds(_("Push"))
    mail = _kinds(_("Mail"))
    quiet_from = _time(_("From"))
    quiet_until = _time(_("Until"))

    def clean(self) -> dict[str, Any]:
        times = [self.cleaned_data.get(name) for name in ("quiet_from", "quiet_until")]
        if not self.errors and times != [None, None] and (None in times or times[0] == times[1]):
            self.add_error("quiet_until", _("Quiet hours need two different times, or none."))
        return self.cleaned_data

    def rows(self) -> list[tuple[Any, Any]]:
        """For each kind, its two boxes."""
        return list(zip(self["push"], self["mail"], strict=True))
