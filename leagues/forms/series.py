"""The forms with which an organiser sets up a series and its divisions."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from leagues import limits
from leagues.models import League, Member, Series
from leagues.placing import FEWEST
from leagues.selectors.series_desk import series_to_continue, sizes_for


class DivisionsForm(forms.Form):
    division_size = forms.IntegerField(
        label=_("Players in a division"),
        min_value=FEWEST,
        max_value=limits.MAX_ENTRANTS,
        required=False,
    )
    movers = forms.IntegerField(
        label=_("Players who go up and down"),
        help_text=_("Between each two divisions, after every season."),
        min_value=0,
        max_value=limits.MAX_ENTRANTS,
    )

    def __init__(self, *args: Any, entrants: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        sentences = [gettext("Leave it empty for one division.")]
        if sizes := sizes_for(entrants):
            example = gettext("%(size)s makes %(count)s divisions")
            examples = (example % {"size": size, "count": count} for count, size in sizes.items())
            of_these = gettext("With %(entrants)s entrants, %(examples)s.")
            sentences.insert(0, of_these % {"entrants": entrants, "examples": ", ".join(examples)})
        self.fields["division_size"].help_text = " ".join(sentences)

    def clean_movers(self) -> int | None:
        size = self.cleaned_data.get("division_size")
        movers: int | None = self.cleaned_data["movers"]
        if size and movers and movers >= size:
            raise ValidationError(_("That must be fewer than the players in a division."))
        return movers


class SplitForm(DivisionsForm):
    """For a league that may become a series. It can continue one that has only imported seasons."""

    continuing = forms.ModelChoiceField(
        Series.objects.none(),
        label=_("Series that it continues"),
        empty_label=_("None: begin a new series"),
        required=False,
    )

    def __init__(self, *args: Any, league: League, **kwargs: Any) -> None:
        entries = league.season.series.entries if league.season else league.entries
        super().__init__(*args, entrants=entries.count(), **kwargs)
        choices = series_to_continue(league.club)
        if league.season or not (choices or self.data.get("continuing")):
            del self.fields["continuing"]
        else:
            self.fields["continuing"].queryset = choices  # type: ignore[attr-defined]


class SeriesForm(DivisionsForm):
    name = Series._meta.get_field("name").formfield()
    is_unattended = forms.BooleanField(
        label=_("Seasons follow by themselves"),
        help_text=_("A season closes after its last result, and the next gets the same terms."),
        required=False,
    )
    days_between = forms.IntegerField(
        label=_("Days between seasons"),
        help_text=_("At least this many."),
        min_value=0,
        max_value=limits.MAX_DAYS,
    )

    field_order = ["name"]


class SeriesNameForm(forms.Form):
    name = Series._meta.get_field("name").formfield()


class MoveForm(forms.Form):
    member = forms.ModelChoiceField(Member.objects.all())
    division = forms.IntegerField()
