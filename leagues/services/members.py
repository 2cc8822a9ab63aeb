"""Who belongs to a club, under which name, and who runs it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.guests import new_guest
from accounts.models import User, new_token
from core.locking import saving_changes
from core.names import name_key, number_namesakes
from core.refusals import Conflict, LimitReached
from leagues import limits
from leagues.models import Attendance, Club, Entry, League, Matchday, Member, Series
from leagues.selectors.clubs import club_that_made
from leagues.selectors.join_requests import own_request
from leagues.selectors.placing import played_seasons
from leagues.services.clubs import check_not_closed, locked_club
from leagues.services.entries import enter_series, leave_series, withdraw
from leagues.services.locking import locked_league, locked_series


@contextmanager
def locked_member(member: Member) -> Iterator[Member]:
    """The member as they are under their club's lock. They are saved on the way out."""
    with locked_club(member.club_id) as club:
        current = club.members.select_related("user").filter(pk=member.pk).first()
        if current is None:
            raise Conflict(_("%(name)s has just been merged with another.") % {"name": member})
        with saving_changes(current):
            yield current


@contextmanager
def locked_memberships(user: User) -> Iterator[list[Member]]:
    """All of the user's, former ones too, as they are under their clubs' locks."""
    with ExitStack() as locks:
        for club_id in user.memberships.order_by("club_id").values_list("club", flat=True):
            locks.enter_context(locked_club(club_id))
        yield list(user.memberships.all())


@contextmanager
def locked_leagues_of(*members: Member) -> Iterator[list[League]]:
    """Every league in which one of them is an entrant or a substitute, after those leagues' series.

    A caller may go on to change a series, and by then it is too late to take its lock.
    """
    entered = Entry.objects.filter(member__in=members).values("league")
    stood_in = Attendance.objects.filter(substitute__in=members).values("matchday__league")
    leagues = League.objects.filter(Q(pk__in=entered) | Q(pk__in=stood_in)).order_by("pk")
    seasons = {league.season_id for league in leagues if league.season_id}
    with ExitStack() as locks:
        for series in Series.objects.filter(seasons__in=seasons).distinct():
            locks.enter_context(locked_series(series.id))
        yield [locks.enter_context(locked_league(league.id)) for league in leagues]


def add_members(*, club: Club, people: Sequence[tuple[str, str]]) -> list[Member]:
    """Add people by name and e-mail, each with a new guest and a personal link."""
    members = [
        Member(club=club, user=new_guest(name), name=name, email=email, link=new_token())
        for name, email in people
    ]
    for member in members:
        member.clean_fields(exclude=["club", "user"])
    with locked_club(club.id) as club:
        _check_room(club, len(members))
        User.objects.bulk_create(member.user for member in members)
        Member.objects.bulk_create(members)
        numbers = renumber_namesakes(club)
    for member in members:
        member.namesake = numbers[member.pk]
    return members


def join_club(*, club: Club, user: User) -> None:
    """Somebody who had left comes back to their results."""
    with locked_club(club.id) as club:
        check_not_closed(club)
        admit_member(club, user)


def admit_member(club: Club, user: User) -> None:
    """Call it under the club's lock."""
    if member := club.members.filter(user=user).first():
        readmit_member(member=member)
        return
    check_not_club_made(user)
    _check_room(club, 1)
    club.members.create(user=user, name=user.name)
    renumber_namesakes(club)


def join_series(*, series: Series, user: User) -> None:
    """Enter a member, or make any account a member of a public club and enter it."""
    with locked_series(series.id) as series:
        member = series.club.members.filter(user=user).first()
        if member is None or member.left_at:
            _check_open_to(series.club, user, former=member)
            join_club(club=series.club, user=user)
        if not played_seasons(series).exists():
            raise Conflict(_("No season of this series is planned yet."))
        enter_series(series=series, members=[series.club.members.get(user=user)])


def change_member(*, member: Member, name: str, email: str) -> None:
    with locked_club(member.club_id) as club:
        with locked_member(member) as member, locked_leagues_of(member):
            member.user.validate_new_name(name)
            if member.link and name != member.name:
                guest = User.objects.filter(pk=member.user_id, is_guest=True)
                guest.update(name=name, folded_name=name)
            if name_key(name) != name_key(member.name):
                member.namesake = 0
            member.name, member.email = name, email
            member.clean_fields()
        renumber_namesakes(club)


def renumber_namesakes(club: Club) -> dict[int, int]:
    """Call it under the club's lock, once its names have changed. Returns each member's number.

    Those who have left count, since their results stay.
    """
    rows = list(club.members.order_by("pk").values_list("pk", "name", "namesake"))
    found = number_namesakes([(name, number) for _pk, name, number in rows])
    numbers = dict(zip((row[0] for row in rows), found, strict=True))
    changed = [Member(pk=pk, namesake=numbers[pk]) for pk, _name, had in rows if numbers[pk] != had]
    # Their leagues' pages and caches have the old labels.
    with locked_leagues_of(*changed):
        Member.objects.bulk_update(changed, ["namesake"], batch_size=200)
    return numbers


def remove_member(*, member: Member, by_choice: bool = False) -> None:
    """Withdraw them from every series and every unfinished league. Their results stay."""
    with locked_member(member) as member:
        if member.left_at:
            return
        _check_not_last_organiser(member)
        member.left_at, member.is_organiser, member.is_arbiter = timezone.now(), False, False
        member.left_by_choice = by_choice
        member.user.disputes_to_hear.filter(club=member.club).update(named_arbiter=None)
        with locked_leagues_of(member):
            member.substitutions.filter(matchday__status__in=Matchday.AHEAD).update(substitute=None)
        for entered in member.series_entries.all():
            leave_series(series=entered.series, member=member)
        for entry in member.entries.exclude(league__status=League.Status.FINISHED):
            withdraw(entry=entry)


def readmit_member(*, member: Member) -> None:
    with locked_member(member) as member:
        if member.user.deleted_at:
            raise Conflict(_("That account has been deleted. Add the person as a new member."))
        if member.left_at:
            _check_room(member.club, 1)
            member.left_at = None


def set_organiser(*, member: Member, is_organiser: bool) -> None:
    with locked_member(member) as member:
        if not is_organiser:
            _check_not_last_organiser(member)
        elif member.left_at:
            raise Conflict(_("%(name)s is not a member of this club.") % {"name": member})
        elif member.user.is_guest:
            raise Conflict(_("%(name)s must sign up to become an organiser.") % {"name": member})
        member.is_organiser = is_organiser


def set_arbiter(*, member: Member, is_arbiter: bool) -> None:
    with locked_member(member) as member:
        if is_arbiter and member.left_at:
            raise Conflict(_("%(name)s is not a member of this club.") % {"name": member})
        if is_arbiter and member.user.is_guest:
            raise Conflict(_("%(name)s must sign up to become an arbiter.") % {"name": member})
        member.is_arbiter = is_arbiter


def check_not_club_made(user: User) -> None:
    if club := club_that_made(user):
        raise Conflict(
            _("Please sign up first: until then, the organisers of %(club)s can sign in as you.")
            % {"club": club}
        )


def check_none_is_suspended(*members: Member) -> None:
    """A new link or a merge would be a way round it."""
    for member in members:
        if member.user.is_suspended:
            raise Conflict(
                _("%(name)s is suspended, so this has to wait until that is over.")
                % {"name": member}
            )


def _check_open_to(club: Club, user: User, *, former: Member | None) -> None:
    """Entering a series is no way round what an organiser has decided."""
    if not club.is_public or user.is_guest:
        raise Conflict(_("Only the club’s members can enter its leagues."))
    if former and not former.left_by_choice:
        raise Conflict(_("Only an organiser can take you back. Ask to join on the club’s page."))
    if (asked := own_request(user, club)) and asked.is_declined:
        raise Conflict(_("The club has declined your request."))


def _check_not_last_organiser(member: Member) -> None:
    others = member.club.members.filter(is_organiser=True).exclude(pk=member.pk)
    if member.is_organiser and not others.exists() and not member.club.closed_at:
        raise Conflict(_("A club needs an organiser. Make somebody else one first."))


def _check_room(club: Club, newcomers: int) -> None:
    if club.members.filter(left_at=None).count() + newcomers > limits.MAX_MEMBERS:
        raise LimitReached(
            _("A club can have at most %(limit)s members.") % {"limit": limits.MAX_MEMBERS}
        )
