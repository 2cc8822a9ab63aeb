"""Whom each row of a past season's sheet stands for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from leagues.models import Club, Member, PastResult
from leagues.past.matching import Matcher
from leagues.past.results import Result
from leagues.rosters.fates import person_key
from leagues.selectors.rosters import fault_of_name

#: What a row can become instead of a member whom the club has.
FORMER, NEW, LEFT_OUT = "former", "new", "out"


@dataclass
class Line:
    """A row of the preview."""

    result: Result
    #: Those whom its name may mean.
    candidates: list[Member]
    #: What it becomes unless the organiser says otherwise. Empty if she must say.
    suggestion: str
    #: A member's id, or one of the words above.
    answer: str = ""
    #: Why it cannot be stored yet.
    problem: str = ""

    @property
    def is_taken(self) -> bool:
        return self.answer != LEFT_OUT

    @property
    def member_id(self) -> int | None:
        return int(self.answer) if self.answer.isdigit() else None


def known_members(club: Club) -> QuerySet[Member]:
    """Those who have left too, since the past is theirs. A deleted account is nobody."""
    return club.members.filter(user__deleted_at=None)


def lines_for(
    results: Sequence[Result],
    *,
    club: Club,
    answers: Mapping[int, str],
    strangers: str,
    elsewhere: Iterable[PastResult],
) -> list[Line]:
    """An answer changes no row but its own, so a preview stays true for the others."""
    members = known_members(club).in_bulk()
    lines = _suggested(results, club, members, strangers)
    for line in lines:
        line.answer = answers.get(line.result.row, line.suggestion)
        if line.member_id and line.member_id not in members:
            line.answer = ""
    rows = Counter(line.member_id for line in lines if line.member_id)
    divisions = {result.member_id: result.division for result in elsewhere}
    for line in lines:
        line.problem = _problem(line, rows, divisions) if line.is_taken else ""
    return lines


def _suggested(
    results: Sequence[Result], club: Club, members: Mapping[int, Member], strangers: str
) -> list[Line]:
    earlier = PastResult.objects.filter(member__in=known_members(club)).exclude(name_in_sheet="")
    matcher = Matcher(
        {pk: member.name for pk, member in members.items()},
        earlier.order_by().values_list("name_in_sheet", "member").distinct(),
    )
    found = [matcher.find(result.name) for result in results]
    claims = Counter(member for each in found for member in each.same)
    bearers = Counter(person_key(result.name) for result in results)
    lines = []
    for result, (same, similar) in zip(results, found, strict=True):
        candidates = same or [member for member in similar if member not in claims]
        if len(same) == 1 and claims[same[0]] == 1:
            suggestion = str(same[0])
        else:
            suggestion = "" if candidates or bearers[person_key(result.name)] > 1 else strangers
        lines.append(Line(result, [members[pk] for pk in candidates], suggestion))
    return lines


def _problem(line: Line, rows: Counter[int], divisions: Mapping[int, int]) -> str:
    if line.result.fault:
        return line.result.fault.translated(_)
    if not line.answer:
        return _("It is not clear who is meant. Please choose.")
    if line.member_id is None:
        return fault_of_name(line.result.name)
    if rows[line.member_id] > 1:
        return _("Another row stands for this member too.")
    if division := divisions.get(line.member_id):
        return _("This member is in division %(number)s of this season.") % {"number": division}
    return ""
