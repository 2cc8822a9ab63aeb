"""Importing a past season: read it, show it, store just what was shown, and undo that."""

from collections.abc import Mapping
from datetime import date

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import MAX_NAME_LENGTH
from core.refusals import Conflict, LimitReached, Refused
from leagues import limits
from leagues.models import Club, Member, PastResult, RosterImport, Season, Series
from leagues.selectors.past_names import FORMER, Line
from leagues.selectors.past_preview import COLUMN, Preview, preview_of, read_results_file, sheet_of
from leagues.selectors.past_seasons import is_all_of_its_series, members_made_for
from leagues.services.clubs import locked_club
from leagues.services.divisions import place_anew
from leagues.services.locking import locked_series
from leagues.services.members import add_members, renumber_namesakes
from leagues.services.rosters import file_to_keep


def begin_season_import(
    *,
    club: Club,
    data: bytes,
    series: Series | None = None,
    series_name: str = "",
    file_name: str = "",
    encoding: str | None = None,
) -> RosterImport:
    """For the series, or else for a new one of that name."""
    sent = RosterImport(
        club=club,
        is_season=True,
        series=series,
        series_name=series.name if series else series_name,
        rows=[],
        cells=list(read_results_file(data, encoding).items()),
        file=file_to_keep(data, encoding),
        file_name=file_name,
    )
    preview = preview_of(sent)
    _check_room(club, preview.series, is_new_season=False)
    sent.save()
    return sent


def answer(*, sent: RosterImport, answers: Mapping[str, str]) -> None:
    """Keep one page's answers, beside those of the others. Refuses what leaves it unreadable."""
    if not answers:
        return
    sheet_of(sent, _merged(sent.answers, answers))
    waiting = RosterImport.objects.filter(pk=sent.pk, is_confirmed=False)
    with transaction.atomic():
        if current := waiting.select_for_update().only("answers").first():
            waiting.update(answers=_merged(current.answers, answers))


def confirm_season(*, sent: RosterImport, digest: str, answers: Mapping[str, str]) -> Season:
    """Store the preview that had this digest, with the answers that were changed on it.

    It is all or nothing, and happens only once.
    """
    if sent.season:
        return sent.season
    seen, meant = (sheet_of(sent, each) for each in (sent.answers, _merged(sent.answers, answers)))
    with locked_club(sent.club_id) as club:
        current = RosterImport.objects.select_for_update().filter(pk=sent.pk).first()
        if current is None:
            raise Conflict(_("This preview has expired. Please send the list again."))
        if current.season:
            return current.season
        shown = preview_of(current, seen)
        if shown.digest != digest or current.answers != sent.answers:
            raise Conflict(
                _(
                    "The answers or the club’s members have changed since you saw the preview, so "
                    "nothing was stored. Please look at it again."
                )
            )
        # Another year or division would suggest another name.
        current.answers = _merged(current.answers, {"name": shown.name, **answers})
        preview = preview_of(current, meant)
        if preview.obstacle:
            raise Refused(preview.obstacle)
        _check_room(club, preview.series, is_new_season=not preview.season)
        series = preview.series or club.series.create(name=current.series_name)
        with locked_series(series.pk):
            current.season = _store(preview, series)
            place_anew(series=series)
        current.close()
        return current.season


def undo_season(*, season: Season) -> None:
    """Remove it, with the members and the series that the club has only for its sake."""
    with locked_club(season.series.club_id) as club:
        if not Season.objects.filter(pk=season.pk, is_imported=True).exists():
            return
        with locked_series(season.series_id):
            unneeded = list(members_made_for(season).values_list("pk", flat=True))
            was_all = is_all_of_its_series(season)
            Season.objects.filter(pk=season.pk).delete()
            place_anew(series=season.series)
        if was_all:
            Series.objects.filter(pk=season.series_id).delete()
        club.members.filter(pk__in=unneeded).delete()
        renumber_namesakes(club)


def _merged(earlier: Mapping[str, str], changed: Mapping[str, str]) -> dict[str, str]:
    """Another sheet has other rows and columns, and other headings get new guesses."""
    if "sheet" in changed:
        return {"sheet": changed["sheet"]}
    if "headings" in changed:
        earlier = {key: value for key, value in earlier.items() if not key.startswith(COLUMN)}
    return {**earlier, **changed}


def _check_room(club: Club, series: Series | None, *, is_new_season: bool) -> None:
    if series is None and club.series.count() >= limits.MAX_SERIES:
        raise LimitReached(
            _("A club can have at most %(limit)s series.") % {"limit": limits.MAX_SERIES}
        )
    if series and is_new_season and series.seasons.count() >= limits.MAX_SEASONS:
        raise LimitReached(
            _("A series can have at most %(limit)s seasons.") % {"limit": limits.MAX_SEASONS}
        )


def _store(preview: Preview, series: Series) -> Season:
    season = preview.season or series.seasons.create(
        name=preview.name, began_on=date(preview.year or 1, 1, 1), is_imported=True
    )
    newcomers = _add_newcomers(series.club, [line for line in preview.taken if not line.member_id])
    # Whichever of their seasons is undone last takes them along.
    earlier = PastResult.objects.filter(season__series__club=series.club, made_member=True)
    made = {*newcomers.values(), *earlier.values_list("member", flat=True)}
    PastResult.objects.bulk_create(
        PastResult(
            season=season,
            member_id=(member := line.member_id or newcomers[line.result.row]),
            division=preview.division,
            place=line.result.place,
            scores=[None if score is None else str(score) for score in line.result.scores],
            total=line.result.total,
            name_in_sheet=line.result.name[:MAX_NAME_LENGTH],
            made_member=member in made,
        )
        for line in preview.taken
    )
    return season


def _add_newcomers(club: Club, lines: list[Line]) -> dict[int, int]:
    """Each one's id, by their row."""
    members = add_members(club=club, people=[(line.result.name, "") for line in lines])
    pairs = list(zip(lines, members, strict=True))
    former = [member.pk for line, member in pairs if line.answer == FORMER]
    Member.objects.filter(pk__in=former).update(left_at=timezone.now())
    return {line.result.row: member.pk for line, member in pairs}
