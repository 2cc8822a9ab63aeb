"""What an organiser can change in the preview of a past season."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import validate_name
from leagues import limits
from leagues.forms.roster_preview import column_label, row_label
from leagues.forms.rosters import FileOriginForm
from leagues.models import Member, RosterImport
from leagues.past.heading_words import Role
from leagues.past.results import Totals
from leagues.rosters.rows import HEAD_ROWS
from leagues.selectors.past_names import FORMER, LEFT_OUT, NEW, Line, known_members
from leagues.selectors.past_preview import COLUMN, ROW, Preview

FIRST_YEAR = 1900
#: In a larger club, a row offers only the members whose names are like its own.
MAX_OFFERED = 300
#: The answers after which the rows may show something else.
_REREADING = ("sheet", "encoding", "headings", "decimal_mark", "strangers", COLUMN)


class PreviewForm(forms.Form):
    """One page of it. Each field also posts what it showed, so only a change is an answer."""

    def __init__(
        self, *args: Any, sent: RosterImport, preview: Preview, lines: Sequence[Line], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.preview, self.lines, self.earlier = preview, lines, sent.answers
        self._add_season()
        self._add_questions()
        self._add_columns()
        if sent.file:
            self.fields["encoding"] = FileOriginForm().fields["encoding"]
            self.initial["encoding"] = sent.answers.get("encoding", "")
        members = {str(member.pk): member for member in known_members(sent.club)}
        offered = _options(members.values()) if len(members) <= MAX_OFFERED else []
        for line in lines:
            self._add_row(line, members, offered)
        for field in self.fields.values():
            field.required, field.show_hidden_initial = False, True

    def answers(self) -> dict[str, str]:
        """Those that are valid."""
        self.full_clean()
        changed = [name for name in self.changed_data if name in self.data.keys() - self.errors]
        return {name: str(self.cleaned_data[name] or "") for name in changed}

    def rereads(self) -> bool:
        """Whether the organiser has yet to see what her answers make of the rows."""
        answers = self.answers()
        is_added_up = answers.get("totals") == Totals.MATCHDAYS or (
            "totals" in answers and self.earlier.get("totals") == Totals.MATCHDAYS
        )
        return is_added_up or any(name.startswith(_REREADING) for name in answers)

    def season_fields(self) -> list[BoundField]:
        return self._among(["name", "year", "division"])

    def questions(self) -> list[BoundField]:
        return self._among(["sheet", "decimal_mark", "totals", "strangers"])

    def reading_fields(self) -> list[BoundField]:
        columns = [name for name in self.fields if name.startswith(COLUMN)]
        return self._among(["encoding", "headings", *columns])

    def rows(self) -> list[tuple[Line, BoundField, list[str]]]:
        return [
            (line, self[f"{ROW}{line.result.row}"], [n.translated(_) for n in line.result.notes])
            for line in self.lines
        ]

    def _among(self, names: Iterable[str]) -> list[BoundField]:
        return [self[name] for name in names if name in self.fields]

    def _add(self, name: str, label: str, choices: Any, initial: object, hint: str = "") -> None:
        self.fields[name] = forms.ChoiceField(
            label=label, choices=choices, initial=str(initial), help_text=hint
        )

    def _add_season(self) -> None:
        self.fields["name"] = forms.CharField(
            label=_("Name of the season"),
            initial=self.preview.name,
            max_length=limits.MAX_TITLE_LENGTH,
            validators=[validate_name],
        )
        self.fields["year"] = forms.IntegerField(
            label=_("Year in which it began"),
            initial=self.preview.year,
            min_value=FIRST_YEAR,
            max_value=timezone.now().year,
        )
        self.fields["division"] = forms.IntegerField(
            label=_("Division"),
            help_text=_("1 is the top. Import each division under the same name and year."),
            initial=self.preview.division,
            min_value=1,
            max_value=limits.MAX_DIVISIONS,
        )

    def _add_questions(self) -> None:
        """Only those that this sheet raises."""
        results, sheets = self.preview.reading.results, self.preview.sheets
        questions: dict[str, tuple[str, list[tuple[str, str]]]] = {}
        if len(sheets) > 1:
            questions["sheet"] = _("Sheet"), [(str(n), title) for n, title in enumerate(sheets)]
        if any(result.is_ambiguous for result in results):
            marks = [(",", _("Comma: 1.234,5")), (".", _("Point: 1,234.5"))]
            questions["decimal_mark"] = _("Decimal mark"), [("", _("Detect automatically")), *marks]
        if any(result.disagrees for result in results):
            ways: list[tuple[str, str]] = [
                ("", _("Please choose")),
                (Totals.SHEET, _("Keep the sheet’s total")),
                (Totals.MATCHDAYS, _("Add up the matchdays")),
            ]
            questions["totals"] = _("Where a total and its row disagree"), ways
        if any(line.suggestion in (FORMER, NEW) for line in self.preview.lines):
            kinds = [(FORMER, _("former members")), (NEW, _("new members"))]
            questions["strangers"] = _("Names that the club does not have become"), kinds
        for name, (label, choices) in questions.items():
            self._add(name, label, choices, self.earlier.get(name, choices[0][0]))

    def _add_columns(self) -> None:
        reading = self.preview.reading
        headings, roles = reading.headings, _roles()
        rows = [(row.number, row_label(row)) for row in reading.table[:HEAD_ROWS]]
        self._add(
            "headings", _("Headings"), [(0, _("No row")), *rows], headings.number if headings else 0
        )
        numbers = {result.row for result in reading.results}
        body = [row for row in reading.table if row.number in numbers] or reading.table
        for n, role in enumerate(reading.columns.roles):
            heading = headings.cell(n) if headings else ""
            sample = next((cell for row in body if (cell := row.cell(n))), "")
            is_guess = n in reading.columns.guessed
            hint = _("This column is only a guess. Please check it.") if is_guess else ""
            if heading or sample:
                self._add(f"{COLUMN}{n}", column_label(n, heading, sample), roles, role, hint)

    def _add_row(
        self, line: Line, members: Mapping[str, Member], offered: list[tuple[str, str]]
    ) -> None:
        chosen = [members[line.answer]] if line.member_id else []
        likely = _options(dict.fromkeys([*chosen, *line.candidates]))
        choices: list[Any] = [
            *([] if line.answer else [("", _("Please choose"))]),
            *likely,
            (FORMER, _("Add as a former member")),
            (NEW, _("Add as a new member")),
            (LEFT_OUT, _("Leave out")),
        ]
        if others := [option for option in offered if option not in likely]:
            choices.append((_("Other members"), others))
        self._add(f"{ROW}{line.result.row}", line.result.name or _("no name"), choices, line.answer)


def _options(members: Iterable[Member]) -> list[tuple[str, str]]:
    former = _("%(name)s (former member)")
    return [
        (str(each.pk), former % {"name": each} if each.left_at else each.label) for each in members
    ]


def _roles() -> list[tuple[Role, str]]:
    return [
        (Role.IGNORED, _("Ignore")),
        (Role.PLACE, _("Place")),
        (Role.NAME, _("Name")),
        (Role.FIRST, _("First name")),
        (Role.LAST, _("Last name")),
        (Role.MATCHDAY, _("Matchday")),
        (Role.TOTAL, _("Total")),
    ]
