"""Moving a membership to another user, and merging two members, with their results."""

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.locking import saving_changes
from core.refusals import Conflict
from games.models import Match
from games.services.seats import hand_over_seats
from games.services.vacations import carry_over_vacations
from leagues.models import Attendance, Club, Entry, League, Matchday, Member, Season
from leagues.selectors.clubs import club_that_made, matches_of
from leagues.services.draws import discard_previews
from leagues.services.join_requests import hand_over_requests
from leagues.services.members import (
    check_none_is_suspended,
    locked_leagues_of,
    locked_member,
    renumber_namesakes,
)

#: Where both members have a row for a matchday, and neither a seat, the earliest of these stays.
_STATUS_PRECEDENCE: list[str] = [
    Attendance.Status.PRESENT,
    Attendance.Status.EXCUSED,
    Attendance.Status.ABSENT,
    Attendance.Status.EXPECTED,
]


def move_membership(*, member: Member, user: User, link: str = "") -> None:
    """Give the user this membership and its seats. If they have one already, merge the two."""
    with locked_member(member) as member:
        if member.user == user:
            return
        check_none_is_suspended(member)
        if own := member.club.members.filter(user=user).first():
            with saving_changes(own):
                _merge(own, member, holder=own)
            return
        with locked_leagues_of(member):
            hand_over_seats(giver=member.user, taker=user, among=matches_of(member.club))
            carry_over_vacations(giver=member.user, taker=user)
            _hand_over_cases(member.club, giver=member.user, taker=user)
            member.user, member.link = user, link
            member.is_arbiter &= not user.is_guest


def follow_guest(*, guest: User, user: User) -> None:
    """A guest has signed in to an account, which `games` has already given all their seats."""
    hand_over_requests(giver=guest, taker=user)
    for member in guest.memberships.order_by("club_id"):
        # An organiser who tried out somebody's link has not become that person.
        if member.link and user.memberships.filter(club=member.club, is_organiser=True).exists():
            _give_seats_back(member, user)
            continue
        try:
            move_membership(member=member, user=user)
        except Conflict:
            _give_seats_back(member, user)
    # Only here is it known whether the guest was this person: if not, they are still a member.
    if not guest.memberships.exists():
        carry_over_vacations(giver=guest, taker=user)
        _hand_over_record(giver=guest, taker=user)


def merge_members(*, member: Member, duplicate: Member) -> None:
    """`member` stays, with their name, and gets all that the duplicate had."""
    if member == duplicate or member.club_id != duplicate.club_id:
        raise Conflict(_("Choose two different members of this club."))
    with locked_member(member) as member, locked_member(duplicate) as duplicate:
        check_none_is_suspended(member, duplicate)
        _merge(member, duplicate, holder=surviving_holder(member, duplicate))


def surviving_holder(member: Member, duplicate: Member) -> Member:
    """Whose way of signing in the merged member has."""
    return max(
        (member, duplicate),
        key=lambda one: (
            one.is_organiser,
            one.is_arbiter,
            not one.user.is_guest,
            one.left_at is None,
        ),
    )


def _merge(member: Member, duplicate: Member, *, holder: Member) -> None:
    with locked_leagues_of(member, duplicate) as leagues:
        _check_never_both_seated(member, duplicate)
        _merge_series(member, duplicate)
        for league in leagues:
            _merge_entries(league, member, duplicate)
            _merge_substitutions(league, member, duplicate)
            league.recount_due = timezone.now()
        giver = duplicate.user if holder is member else member.user
        hand_over_seats(giver=giver, taker=holder.user, among=matches_of(member.club))
        carry_over_vacations(giver=giver, taker=holder.user)
        _hand_over_cases(member.club, giver=giver, taker=holder.user)
        duplicate.announcements.update(author=member)
        duplicate.delete()
        member.user, member.link = holder.user, holder.link
        member.email = member.email or duplicate.email
        member.is_organiser |= duplicate.is_organiser
        member.is_arbiter |= duplicate.is_arbiter
        member.joined_at = min(member.joined_at, duplicate.joined_at)
        member.left_at = duplicate.left_at and member.left_at
        if member.link:
            guest = User.objects.filter(pk=member.user_id, is_guest=True)
            guest.update(name=member.name, folded_name=member.name)
        renumber_namesakes(member.club)


def _hand_over_cases(club: Club, *, giver: User, taker: User) -> None:
    if club_that_made(giver) == club:
        _hand_over_record(giver=giver, taker=taker)
    else:  # What an administrator has ruled is not for an organiser to move to somebody else.
        giver.cases.filter(club=club).exclude(rulings__is_site_wide=True).update(person=taker)
    # An organiser can open any personal link, so what an account was to hear goes to no guest.
    successor = None if taker.is_guest and not giver.is_guest else taker
    giver.disputes_to_hear.filter(club=club).update(named_arbiter=successor)


def _hand_over_record(*, giver: User, taker: User) -> None:
    """For a guest of whom nothing else is left. They shed no ruling, and hear of their reports."""
    giver.cases.update(person=taker)
    giver.reports.update(reporter=taker)
    if giver.barred_names:
        taker.barred_names = sorted({*taker.barred_names, *giver.barred_names})
        taker.save(update_fields=["barred_names"])


def _check_never_both_seated(member: Member, duplicate: Member) -> None:
    pair = [member, duplicate]
    seated = Attendance.objects.filter(Q(entry__member__in=pair) | Q(substitute__in=pair))
    counts = seated.exclude(seat=None).order_by().values("matchday").annotate(seats=Count("pk"))
    clashes = Matchday.objects.filter(
        pk__in=counts.filter(seats__gt=1).values("matchday"), status__in=Matchday.PLAYED
    )
    if day := clashes.first():
        raise Conflict(
            _("%(one)s and %(other)s cannot be one person: both played in %(league)s, %(day)s.")
            % {"one": member, "other": duplicate, "league": day.league, "day": day}
        )


def _merge_series(member: Member, duplicate: Member) -> None:
    """One person has one line in a season. An entry that was never seated gives way."""
    results = duplicate.past_results.filter(season__past_results__member=member)
    if result := results.first():
        raise _both_played(member, duplicate, result.season)
    for extra in duplicate.entries.filter(league__season__leagues__entries__member=member):
        entry = member.entries.get(league__season=extra.league.season_id)
        if entry.league_id != extra.league_id:
            idle = [one for one in (extra, entry) if not one.attendances.exclude(seat=None)]
            if not idle:
                raise _both_played(member, duplicate, extra.league.season)
            lowest = max(idle, key=lambda one: one.league.division)
            discard_previews(lowest.league)
            lowest.delete()
    duplicate.past_results.update(member=member)
    # Or undoing an import would take a real member along.
    member.past_results.update(made_member=False)
    duplicate.series_entries.exclude(series__entries__member=member).update(member=member)


def _both_played(member: Member, duplicate: Member, season: Season | None) -> Conflict:
    return Conflict(
        _("%(one)s and %(other)s cannot be one person: both played in %(season)s.")
        % {"one": member, "other": duplicate, "season": season}
    )


def _merge_entries(league: League, member: Member, duplicate: Member) -> None:
    extra = league.entries.filter(member=duplicate).first()
    entry = league.entries.filter(member=member).first()
    if extra and entry:
        discard_previews(league)
        _combine(entry, extra)
    elif extra:
        extra.member = member
        extra.save()


def _combine(entry: Entry, extra: Entry) -> None:
    rows = Attendance.objects.filter(entry__in=[entry, extra])
    weakest_first = sorted(
        rows, key=lambda row: (row.seat_id is not None, -_STATUS_PRECEDENCE.index(row.status))
    )
    kept = {row.matchday_id: row.pk for row in weakest_first}
    rows.exclude(pk__in=kept.values()).delete()
    rows.update(entry=entry)
    entry.entered_at = min(entry.entered_at, extra.entered_at)
    entry.withdrawn_at = extra.withdrawn_at and entry.withdrawn_at
    entry.save()
    extra.delete()


def _merge_substitutions(league: League, member: Member, duplicate: Member) -> None:
    rows = Attendance.objects.filter(matchday__league=league)
    own, extra = rows.filter(substitute=member), rows.filter(substitute=duplicate)
    extra.filter(matchday__in=own.values("matchday")).update(substitute=None)
    extra.update(substitute=member)
    rows.filter(missing_substitute=duplicate).update(missing_substitute=member)
    own.filter(entry__member=member).update(substitute=None)
    if league.entries.filter(member=member, withdrawn_at=None).exists():
        own.filter(matchday__status__in=Matchday.AHEAD).update(substitute=None)


def _give_seats_back(member: Member, user: User) -> None:
    played = Attendance.objects.filter(
        Q(entry__member=member, substitute=None) | Q(substitute=member)
    )
    matches = Match.objects.filter(seats__attendance__in=played)
    hand_over_seats(giver=user, taker=member.user, among=matches)
