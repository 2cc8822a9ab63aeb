"""Importing a roster: read it, show it, and store just what was shown."""

from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues.models import Club, League, Member, RosterImport
from leagues.rosters.fates import Fate
from leagues.rosters.reading import depends_on_encoding
from leagues.selectors.rosters import preview_of, read_rows, rows_of
from leagues.services.clubs import locked_club
from leagues.services.entries import enter
from leagues.services.members import add_members


def begin_import(
    *, club: Club, data: bytes, league: League | None = None, encoding: str | None = None
) -> RosterImport:
    """Read a list. If its encoding had to be guessed, keep it, so that it can be read again."""
    rows = read_rows(data, encoding)
    file = data if not encoding and depends_on_encoding(data) else b""
    return RosterImport.objects.create(club=club, league=league, rows=rows, file=file)


def confirm_import(*, roster: RosterImport, digest: str, encoding: str | None = None) -> None:
    """Store the preview that had this digest: all or nothing, and only once."""
    with locked_club(roster.club_id) as club:
        current = RosterImport.objects.filter(pk=roster.pk).first()
        if current is None:
            raise Conflict(_("This preview has expired. Please send the list again."))
        if current.is_confirmed:
            return
        preview = preview_of(rows_of(current, encoding=encoding), club=club)
        if preview.digest != digest:
            raise Conflict(
                _(
                    "The club’s members have changed since you saw the preview, so nothing was "
                    "stored. Please look at it again."
                )
            )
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
        current.rows, current.file, current.is_confirmed = [], b"", True
        current.save()


def forget_import(roster: RosterImport) -> None:
    roster.delete()
