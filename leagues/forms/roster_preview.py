"""What an organiser can change in the preview of a roster."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from leagues.rosters.choices import Choices, Reading
from leagues.rosters.rows import HEAD_ROWS, Row
from leagues.rosters.ticks import Ticks

NONE = "none"
_LONGEST_SAMPLE = 40


class ChoicesForm(forms.Form):
    """Reads the choices that a preview's address holds."""

    headings = forms.RegexField(rf"^([0-9]{{1,2}}|{NONE})$", required=False)
    name = surname = email = headings

    def choices(self) -> Choices:
        self.full_clean()
        return {
            field: None if value == NONE else int(value)
            for field, value in self.cleaned_data.items()
            if value
        }


class ColumnsForm(forms.Form):
    """Shows how a list was read, and offers the other ways."""

    def __init__(self, *args: Any, reading: Reading, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.reading = reading
        table, headings, layout = reading.table, reading.headings, reading.layout
        rows = [(str(n), row_label(table[n])) for n in range(min(len(table), HEAD_ROWS))]
        self._add(
            "headings",
            _("Headings"),
            [(NONE, _("No row")), *rows],
            [table.index(headings.record)] if headings else [],
        )
        used = {*layout.names, *layout.emails}
        width = max([*(len(row.cells) for row in table), *(n + 1 for n in used)])
        columns = [(str(n), self._column(n)) for n in range(width) if n in used or self._sample(n)]
        self._add("name", _("Name, or first name"), columns, layout.names[:1])
        columns = [(NONE, _("No column")), *columns]
        self._add("surname", _("Last name, if it stands apart"), columns, layout.names[1:])
        if len(layout.emails) > 1:
            numbers = ", ".join(str(n + 1) for n in layout.emails)
            label = _("Columns %(numbers)s: the first that is filled") % {"numbers": numbers}
            columns = [*columns, (_value(list(layout.emails)), label)]
        self._add("email", _("E-mail address"), columns, list(layout.emails))

    def changes(self) -> dict[str, str]:
        """Only what was changed is a choice, so that new headings get new guesses."""
        self.full_clean()
        return {name: value for name in self.changed_data if (value := self.cleaned_data.get(name))}

    def _add(self, name: str, label: str, choices: list[tuple[str, str]], now: list[int]) -> None:
        is_guess = now and name.removeprefix("sur") in self.reading.layout.guessed
        self.fields[name] = forms.ChoiceField(
            label=label,
            choices=choices,
            initial=_value(now),
            help_text=_("This column is only a guess. Please check it.") if is_guess else "",
            required=False,
        )

    def _column(self, column: int) -> str:
        headings = self.reading.headings
        heading = headings.record.cell(column) if headings else ""
        return column_label(column, heading, self._sample(column))

    def _sample(self, column: int) -> str:
        return next((cell for row in self.reading.body if (cell := row.cell(column))), "")


def changed_ticks(posted: QueryDict) -> Ticks:
    """A browser sends nothing for an empty box, so the page also names those that it ticked."""
    now, before = set(posted.getlist("take")), set(posted.getlist("taken"))
    return {key: key in now for key in now ^ before}


def row_label(row: Row) -> str:
    cells = _short(", ".join(filter(None, row.cells)))
    return _("Row %(row)s: %(cells)s") % {"row": row.number, "cells": cells}


def column_label(column: int, heading: str, sample: str) -> str:
    return f"{column + 1}: {' · '.join(_short(text) for text in (heading, sample) if text)}"


def _value(indices: list[int]) -> str:
    return "-".join(map(str, indices)) or NONE


def _short(text: str) -> str:
    return Truncator(text).chars(_LONGEST_SAMPLE)
