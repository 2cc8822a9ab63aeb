"""What unlisting, closing or handing over a club would do, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leagues.models import Club, League
from leagues.selectors.clubs import matches_of, members_with_links
from leagues.selectors.join_requests import waiting_requests


def consequences_for_club(kind: str, club: Club) -> list[str]:
    """Ask before the measure is taken. Its `kind` is "unlist", "close" or "hand_over"."""
    wordings = {"unlist": _unlisting, "close": _closing, "hand_over": _handing_over}
    return list(wordings[kind](club))


def _unlisting(club: Club) -> Iterator[str]:
    yield _("Only its members can see the club, and its organisers cannot make it public.")
    if n := waiting_requests().filter(club=club).count():
        yield ngettext("%(n)s request to join ends.", "%(n)s requests to join end.", n) % {"n": n}


def _closing(club: Club) -> Iterator[str]:
    yield from _unlisting(club)
    yield _("Nobody can join or organise it, and it sends no news. Nothing is deleted.")
    if n := club.leagues.exclude(status=League.Status.FINISHED).count():
        yield ngettext(
            "%(n)s league gets no further draw.", "%(n)s leagues get no further draw.", n
        ) % {"n": n}
    if n := matches_of(club).filter(finished_at=None, league_table__in_person=False).count():
        yield ngettext(
            "%(n)s running match is played to its end.",
            "%(n)s running matches are played to their end.",
            n,
        ) % {"n": n}


def _handing_over(club: Club) -> Iterator[str]:
    if names := ", ".join(map(str, club.members.filter(is_organiser=True))):
        yield _("The new organiser takes over from %(names)s. Nobody is removed from the club.") % {
            "names": names
        }
    yield _("The invitation link is replaced.")
    if n := members_with_links().filter(club=club).count():
        yield ngettext(
            "%(n)s personal link is replaced. Whoever is signed in by it stays so.",
            "%(n)s personal links are replaced. Whoever is signed in by one stays so.",
            n,
        ) % {"n": n}
