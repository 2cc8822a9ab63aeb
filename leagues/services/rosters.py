"""Importing a roster: read it, show it, and store just what was shown."""

from django.db import transaction
from django.utils.translation import gettext as _

from core.refusals import Conflict, Refused
from leagues.models import Club, League, Member, RosterImport
from leagues.rosters.choices import Choices
from leagues.rosters.fates import Fate
from leagues.rosters.reading import depends_on_encoding
from leagues.rosters.ticks import Ticks
from leagues.selectors.rosters import preview_of, read_list, reading_of, rows_in, rows_of
from leagues.services.clubs import locked_club
from leagues.services.entries import enter
from leagues.services.members import add_members


def begin_import(
    *, club: Club, data: bytes, league: League | None = None, encoding: str | None = None
) -> RosterImport:
    reading = read_list(data, encoding)
    file = file_to_keep(data, encoding)
    return RosterImport.objects.create(
        club=club, league=league, rows=rows_in(reading), cells=reading.table, file=file
    )


def file_to_keep(data: bytes, encoding: str | None) -> bytes:
    """If its encoding had to be guessed, the organiser may want it read again."""
    return data if not encoding and depends_on_encoding(data) else b""


@transaction.atomic
def tick_rows(*, roster: RosterImport, ticks: Ticks) -> None:
    """Keep one page's ticks, beside those of the others."""
    waiting = RosterImport.objects.filter(pk=roster.pk, is_confirmed=False)
    if ticks and (current := waiting.select_for_update().only("ticks").first()):
        waiting.update(ticks={**current.ticks, **ticks})


def confirm_import(
    *,
    roster: RosterImport,
    digest: str,
    encoding: str | None = None,
    choices: Choices | None = None,
    ticks: Ticks | None = None,
) -> None:
    """Store the preview that had this digest, with the ticks that were changed on it.

    It is all or nothing, and happens only once.
    """
    with locked_club(roster.club_id) as club:
        current = RosterImport.objects.filter(pk=roster.pk).first()
        if current is None:
            raise Conflict(_("This preview has expired. Please send the list again."))
        if current.is_confirmed:
            return
        rows = rows_of(current, reading_of(current, encoding=encoding, choices=choices))
        preview = preview_of(rows, club=club, ticks=current.ticks)
        if preview.digest != digest:
            raise Conflict(
                _(
                    "The ticks or the club’s members have changed since you saw the preview, so "
                    "nothing was stored. Please look at it again."
                )
            )
        if ticks:
            preview = preview_of(rows, club=club, ticks={**current.ticks, **ticks})
        if not any(line.is_taken for line in preview.lines):
            raise Refused(_("No row is ticked, so there is nobody to import."))
        people = [(line.name, line.email) for line in preview.having(Fate.NEW)]
        added = add_members(club=club, people=people)
        Member.objects.bulk_update(
            [Member(pk=line.member, email=line.email) for line in preview.having(Fate.EMAIL_ADDED)],
            ["email"],
            batch_size=500,
        )
        if current.league:
            known = [Member(pk=line.member) for line in preview.lines if line.member]
            enter(league=current.league, members=[*known, *added])
        current.close()


def forget_import(roster: RosterImport) -> None:
    roster.delete()
