"""What a suspension takes from somebody, as ids and in words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.suspensions import suspended_users
from games.models import Match
from games.selectors.invitations import pending_invitations
from games.selectors.matches import seats_in_play
from leagues.models import Entry, League, Member, SeriesEntry


def running_entries(user: User) -> QuerySet[Entry]:
    entries = Entry.objects.filter(member__user=user, withdrawn_at=None)
    return entries.exclude(league__status=League.Status.FINISHED).order_by("league")


def losses_of(user: User, until: datetime | None) -> dict[str, Any]:
    """As JSON. The lists hold the ids of what lifting the suspension may give back."""
    waiting = Match.objects.filter(status=Match.Status.WAITING, occasion="")
    series = SeriesEntry.objects.filter(member__user=user).order_by("series")
    return {
        "until": until.isoformat() if until else None,
        "tokens": user.api_tokens.filter(is_ended=False).count(),
        "devices": user.devices.count(),
        "invitations": pending_invitations().filter(Q(player=user) | Q(sender=user)).count(),
        "waiting": waiting.filter(Q(host=user) | Q(seats__player=user)).distinct().count(),
        "seeks": [str(seek.pk) for seek in user.seeks.filter(ended_at=None)],
        "matches": [str(seat.match_id) for seat in seats_in_play(user).exclude(match__in=waiting)],
        "leagues": [str(entry.league_id) for entry in running_entries(user)],
        "series": [str(entry.series_id) for entry in series],
    }


def consequences_of_suspending(*, user: User, until: datetime | None) -> list[str]:
    losses = losses_of(user, until)
    return [
        _("They are signed out everywhere, and their browser cannot start again as a new guest."),
        *_what_ends(losses),
        *_what_becomes_of_their_play(losses),
        *(
            _("Nobody else organises %(club)s. You may want to hand it over.")
            % {"club": member.club}
            for member in user.memberships.filter(is_organiser=True, club__closed_at=None)
            if not _has_a_colleague(member)
        ),
    ]


def consequences_for_the_suspended(done: dict[str, Any]) -> list[str]:
    return [
        _("You are signed out everywhere, and can neither play nor write."),
        *_what_ends(done),
        *_what_becomes_of_your_play(done),
    ]


def _what_ends(losses: dict[str, Any]) -> Iterator[str]:
    if n := losses["tokens"]:
        yield ngettext("%(n)s API token ends.", "%(n)s API tokens end.", n) % {"n": n}
    if n := losses["devices"]:
        yield ngettext("Push ends on %(n)s device.", "Push ends on %(n)s devices.", n) % {"n": n}
    if n := len(losses["seeks"]):
        yield ngettext("%(n)s seek ends.", "%(n)s seeks end.", n) % {"n": n}
    if n := losses["invitations"]:
        yield ngettext("%(n)s open invitation ends.", "%(n)s open invitations end.", n) % {"n": n}
    if n := losses["waiting"]:
        yield ngettext(
            "%(n)s match that has not started is called off, or its seat is opened.",
            "%(n)s matches that have not started are called off, or their seats are opened.",
            n,
        ) % {"n": n}


def _what_becomes_of_their_play(losses: dict[str, Any]) -> Iterator[str]:
    if n := len(losses["matches"]):
        yield ngettext(
            "They forfeit %(n)s running match, so that nobody waits for them.",
            "They forfeit %(n)s running matches, so that nobody waits for them.",
            n,
        ) % {"n": n}
    else:
        yield _("They have no running match.")
    if not (n := len(losses["leagues"])):
        yield _("They are entered in no league.")
    elif losses["until"]:
        yield ngettext(
            "They stay entered in %(n)s league, but count as absent meanwhile.",
            "They stay entered in %(n)s leagues, but count as absent meanwhile.",
            n,
        ) % {"n": n}
    else:
        yield ngettext(
            "They are withdrawn from %(n)s league. Their results stay.",
            "They are withdrawn from %(n)s leagues. Their results stay.",
            n,
        ) % {"n": n}


def _what_becomes_of_your_play(losses: dict[str, Any]) -> Iterator[str]:
    if n := len(losses["matches"]):
        yield ngettext(
            "You have forfeited %(n)s running match.",
            "You have forfeited %(n)s running matches.",
            n,
        ) % {"n": n}
    if (n := len(losses["leagues"])) and losses["until"]:
        yield ngettext(
            "You stay entered in %(n)s league, but count as absent meanwhile.",
            "You stay entered in %(n)s leagues, but count as absent meanwhile.",
            n,
        ) % {"n": n}
    elif n:
        yield ngettext(
            "You are withdrawn from %(n)s league. Your results stay.",
            "You are withdrawn from %(n)s leagues. Your results stay.",
            n,
        ) % {"n": n}


def _has_a_colleague(organiser: Member) -> bool:
    others = organiser.club.members.filter(is_organiser=True).exclude(pk=organiser.pk)
    return others.exclude(user__in=suspended_users()).exists()
