"""What anybody writes in a report, and somebody who was ruled on in an appeal."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.mail.readers import confirmed_address
from accounts.models import User
from core.forms import MultilineField
from leagues.disputes import limits

_FOR_ARBITERS = format_lazy(
    _("At most {limit} characters. Only those who hear the case read it."),
    limit=limits.MAX_TEXT_LENGTH,
)


class ReportForm(forms.Form):
    text = MultilineField(
        label=_("What is wrong with it? (optional)"),
        help_text=_FOR_ARBITERS,
        max_length=limits.MAX_TEXT_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    email = forms.EmailField(
        label=_("Your e-mail address (optional)"),
        help_text=_("It gets one mail, with the outcome, and is not shown in the case."),
        max_length=254,
        required=False,
    )

    def __init__(self, *args: Any, reporter: User | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.EMAIL_URL or (reporter and confirmed_address(reporter)):
            del self.fields["email"]


class AppealForm(forms.Form):
    text = MultilineField(
        label=_("Why is the ruling wrong?"),
        help_text=_FOR_ARBITERS,
        max_length=limits.MAX_TEXT_LENGTH,
        widget=forms.Textarea({"rows": 4}),
    )


class SubjectForm(forms.Form):
    """What an address points at. A message's number counts only with its match's id."""

    match = forms.UUIDField(required=False)
    message = forms.IntegerField(required=False)
    seat = forms.IntegerField(required=False)
    announcement = forms.IntegerField(required=False)
    player = forms.UUIDField(required=False)
    club = forms.UUIDField(required=False)
