from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from accounts.models import User
from accounts.names import plain_line, validate_name
from core.forms import MultilineField
from games.forms import VacationForm
from leagues import limits
from leagues.models.club import UNLISTED


class LineField(forms.CharField):
    """Optional text that is kept to one line, as calendars and chat messages need it."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput({"dir": "auto"}), **kwargs)

    def to_python(self, value: Any) -> str:
        return plain_line(super().to_python(value) or "")


class ClubForm(forms.Form):
    name = forms.CharField(
        label=_("Name of the club"), max_length=limits.MAX_TITLE_LENGTH, validators=[validate_name]
    )
    is_public = forms.BooleanField(
        label=_("Make it public"),
        required=False,
        help_text=_(
            "Anybody can then find it, see its leagues with names and results, and ask to join."
        ),
    )


class ClubSettingsForm(ClubForm):
    description = MultilineField(
        label=_("Description"),
        required=False,
        max_length=limits.MAX_DESCRIPTION_LENGTH,
        help_text=format_lazy(
            _("Plain text, at most {limit} characters. Web addresses become links."),
            limit=limits.MAX_DESCRIPTION_LENGTH,
        ),
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )
    venue = LineField(
        label=_("Venue"),
        max_length=limits.MAX_VENUE_LENGTH,
        help_text=_("Where you meet in person, with the town. Entrants are told if it changes."),
    )
    contact = LineField(
        label=_("Contact"),
        max_length=limits.MAX_CONTACT_LENGTH,
        help_text=_("An address or a telephone number, for all who can see the club."),
    )

    def keep_private(self) -> None:
        self.fields["is_public"].disabled = True
        self.fields["is_public"].help_text = UNLISTED

    def texts(self) -> dict[str, str]:
        """One that was not sent at all stays as it is."""
        return {
            name: self.cleaned_data[name] if name in self.data else self.initial[name]
            for name in ("description", "venue", "contact")
        }


class JoinRequestForm(forms.Form):
    name = NameField()
    message = MultilineField(
        label=_("A few words about you (optional)"),
        required=False,
        max_length=limits.MAX_JOIN_MESSAGE_LENGTH,
        help_text=_("Only the club’s organisers see it."),
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )

    def __init__(self, *args: Any, user: User | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if user:
            del self.fields["name"]


class MemberForm(forms.Form):
    name = NameField(label=_("Name"))
    name.widget.attrs["autocomplete"] = "off"
    email = forms.EmailField(
        label=_("E-mail (optional)"),
        required=False,
        max_length=254,
        help_text=_("Only the club’s organisers see it."),
        widget=forms.EmailInput({"autocomplete": "off"}),
    )


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Name or e-mail"), required=False, max_length=254, widget=forms.SearchInput
    )

    def text(self) -> str:
        return self.cleaned_data["q"] if self.is_valid() else ""


class ClubSearchForm(SearchForm):
    q = forms.CharField(
        label=_("Name or town"), required=False, max_length=254, widget=forms.SearchInput
    )


class MemberVacationForm(VacationForm):
    was_asked = forms.BooleanField(
        label=_("They have asked me to enter it"),
        error_messages={"required": _("A vacation is only entered at the member’s request.")},
    )
