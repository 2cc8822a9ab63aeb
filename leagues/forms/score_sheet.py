"""A table's score sheet, typed in from paper."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.wording import points

_DASHES = dict.fromkeys(
    map(
        ord,
        "\N{MINUS SIGN}\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{FIGURE DASH}\N{EN DASH}\N{EM DASH}"
        "\N{FULLWIDTH HYPHEN-MINUS}",
    ),
    "-",
)


class ScoreField(forms.Field):
    """A whole number, with whichever dash a keyboard gives for a minus sign."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "maxlength": 8})

    def to_python(self, value: str | None) -> int | None:
        text = "".join((value or "").split()).translate(_DASHES)
        if not text:
            return None
        if not re.fullmatch(r"[-+]?\d{1,6}", text):
            raise forms.ValidationError(_("Type a whole number."))
        return int(text)


class ScoreSheetForm(forms.Form):
    """A field for each round and seat. Rounds that are still to be played stay empty."""

    def __init__(
        self, *args: Any, names: list[str], rounds: int, sheet: list[list[int]], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.grid = [
            [f"round{number}-seat{seat}" for seat in range(1, len(names) + 1)]
            for number in range(1, rounds + 1)
        ]
        for keys in self.grid:
            for key, name in zip(keys, names, strict=True):
                self.fields[key] = ScoreField(label=name, required=False)
        for keys, scores in zip(self.grid, sheet, strict=False):
            self.initial = {**self.initial, **dict(zip(keys, map(points, scores), strict=True))}
        self.saved = sheet
        self.sheet: list[list[int]] = []

    @property
    def rounds(self) -> list[list[forms.BoundField]]:
        return [[self[key] for key in keys] for keys in self.grid]

    def clean(self) -> None:
        if self.errors:
            raise forms.ValidationError(_("Nothing is saved yet: see the marked scores."))
        rows = [[self.cleaned_data[key] for key in keys] for keys in self.grid]
        while rows and all(score is None for score in rows[-1]):
            rows.pop()
        if not rows and not self.saved:
            raise forms.ValidationError(
                _("The sheet is empty, so nothing is saved. Type the scores of at least one round.")
            )
        for number, (keys, scores) in enumerate(zip(self.grid, rows, strict=False), start=1):
            empty = [key for key, score in zip(keys, scores, strict=True) if score is None]
            for key in empty:
                self.add_error(key, _("This score is missing."))
            if empty:
                raise forms.ValidationError(
                    _("Round %(number)s: every player needs a score, even if it is 0."),
                    params={"number": number},
                )
        self.sheet = rows
