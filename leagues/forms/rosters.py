from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from leagues.models import Club, League


class FileOrTextForm(forms.Form):
    """Gives the `data` that was sent, and its `encoding` if that is known."""

    file = forms.FileField(
        label=_("Choose a file"),
        help_text=_("Excel (.xlsx), CSV or text, with at most 5,000 rows and 5 MB."),
        required=False,
    )
    text = forms.CharField(
        label=_("Or paste the list"),
        help_text=_("One person on each line. Rows copied from a spreadsheet work too."),
        required=False,
        # Blank lines count for the rows' numbers, and a leading tab is an empty cell.
        strip=False,
        widget=forms.Textarea(
            {"rows": 7, "placeholder": "Anna Müller, anna@example.org\nKarl Schmidt"}
        ),
    )

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if file and text.strip():
            raise forms.ValidationError(_("Choose a file or paste a list, but not both."))
        if not file and not text.strip():
            raise forms.ValidationError(_("Choose a file or paste a list."))
        self.cleaned_data["data"] = file.read() if file else text.encode()
        self.cleaned_data["encoding"] = None if file else "utf-8"


class RosterForm(FileOrTextForm):
    league = forms.ModelChoiceField(
        League.objects.none(),
        label=_("Enter everybody in the list into"),
        empty_label=_("no league for now"),
        required=False,
    )

    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = cast("forms.ModelChoiceField[League]", self.fields["league"])
        field.queryset = leagues = club.leagues.exclude(status=League.Status.FINISHED)
        if not leagues.exists():
            field.widget = forms.HiddenInput()


class FileOriginForm(forms.Form):
    encoding = forms.ChoiceField(
        label=_("File origin"),
        help_text=_("If letters such as ä or é look wrong below, try another one."),
        choices=[
            ("", _("Detect automatically")),
            ("cp1252", "Windows (ANSI)"),
            ("mac-roman", "Macintosh"),
            ("cp850", "MS-DOS (PC-8)"),
            ("utf-8-sig", "Unicode (UTF-8)"),
        ],
        required=False,
    )
