from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.names import validate_name
from leagues import limits
from leagues.forms.rosters import FileOrTextForm
from leagues.models import Club, Series


class ImportSeasonForm(FileOrTextForm):
    series = forms.ModelChoiceField(
        Series.objects.none(),
        label=pgettext_lazy("one", "Series"),
        empty_label=_("a new series"),
        required=False,
    )
    series_name = forms.CharField(
        label=_("Name of the new series"),
        help_text=_("What all its seasons are called together, such as “Club championship”."),
        max_length=limits.MAX_TITLE_LENGTH,
        validators=[validate_name],
        required=False,
    )
    field_order = ["series", "series_name"]

    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = cast("forms.ModelChoiceField[Series]", self.fields["series"])
        field.queryset = club.series.all()
        field.initial = club.series.last()
        if field.initial is None:
            field.widget = forms.HiddenInput()
            # The browser then asks for it before the file is sent, which an error would lose.
            self.fields["series_name"].required = True
        text = self.fields["text"]
        text.label = _("Or paste the table")
        text.help_text = _("Copy it from your spreadsheet, with its headings.")
        text.widget.attrs["placeholder"] = "Name; 1; 2; Total\nAnna Müller; 12; 7; 19"

    def clean(self) -> None:
        super().clean()
        if not self.errors and not any(map(self.cleaned_data.get, ("series", "series_name"))):
            self.add_error("series_name", _("Choose a series, or name a new one."))
