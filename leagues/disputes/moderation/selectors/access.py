"""Who hears which case, and which rulings are theirs to make."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from games.models import Seat
from leagues.disputes.moderation.models import Appeal, Case, ConductRuling, ConductRulingQuerySet
from leagues.disputes.selectors.access import IN_OFFICE, offices_of
from leagues.models import Club, Member

Kind, Subject = ConductRuling.Kind, Case.Subject

_ON_A_PERSON = [Kind.SILENCE, Kind.SUSPEND, Kind.RESET_NAME]
_KINDS: dict[str, list[ConductRuling.Kind]] = {
    Subject.MESSAGE: [Kind.HIDE, Kind.SILENCE_MATCH, *_ON_A_PERSON],
    Subject.ANNOUNCEMENT: [Kind.HIDE, *_ON_A_PERSON],
    Subject.NAME: [Kind.RESET_NAME, Kind.SILENCE, Kind.SUSPEND],
    Subject.PLAYER: _ON_A_PERSON,
    Subject.CLUB: [Kind.UNLIST, Kind.CLOSE, Kind.HAND_OVER],
}
_WITHIN_A_CLUB = {Kind.HIDE, Kind.SILENCE_MATCH, Kind.SILENCE}


def _superusers() -> QuerySet[User]:
    """The administrators, and whoever an earlier release let hear cases without being staff."""
    return User.objects.filter(is_superuser=True, is_active=True)


def moderates(arbiter: User, club: Club | None) -> bool:
    """Being named to hear one dispute is not enough."""
    return arbiter.is_superuser or offices_of(arbiter).filter(club=club).exists()


def may_take_up(user: User, draft: Case) -> bool:
    """Whether to offer it. Once the case is saved, `cases_heard_by` has the last word."""
    if draft.person == user or not moderates(user, draft.club):
        return False
    is_seated = draft.message and draft.message.match.seats.filter(player=user).exists()
    return user.is_superuser or not (is_seated or draft.subject == Subject.CLUB)


def cases_heard_by(user: User) -> QuerySet[Case]:
    """A club's arbiter hears none in which they have a part. A lone administrator hears all."""
    if user.is_guest or not user.can_take_part:
        return Case.objects.none()
    if user.is_superuser:
        is_alone = not _superusers().exclude(pk=user.pk).exists()
        return Case.objects.all() if is_alone else Case.objects.exclude(person=user)
    in_clubs = Case.objects.filter(club__in=offices_of(user).values("club"))
    seats = Seat.objects.filter(player=user, match=OuterRef("message__match"))
    impartial = in_clubs.exclude(person=user).exclude(reports__reporter=user)
    return impartial.exclude(subject=Subject.CLUB).filter(~Exists(seats))


def rulings_reviewed_by(user: User) -> ConductRulingQuerySet:
    """Those that are within the user's power to reverse."""
    rulings = ConductRuling.objects.filter(case__in=cases_heard_by(user))
    return rulings if user.is_superuser else rulings.filter(is_site_wide=False)


def appeals_heard_by(user: User) -> QuerySet[Appeal]:
    """The open ones. Whoever made the ruling hears its appeal only if nobody else can."""
    appeals = Appeal.objects.filter(answer=None, ruling__in=rulings_reviewed_by(user))
    if not user.is_superuser:
        return appeals.exclude(ruling__arbiter=user)
    appellant = Coalesce(OuterRef("ruling__case__person__pk"), user.pk)
    others = _superusers().exclude(pk=user.pk).exclude(pk=appellant)
    return appeals.filter(~Q(ruling__arbiter=user) | ~Exists(others))


def cases_waiting_for(user: User) -> QuerySet[Case]:
    """The longest wait first."""
    waits = Q(is_open=True) | Q(pk__in=appeals_heard_by(user).values("ruling__case"))
    return cases_heard_by(user).filter(waits).order_by("opened_at")


def arbiters_of(case: Case) -> list[User]:
    """Whom to tell that it waits: the club's own if any can hear it, else the administrators."""
    officers = Member.objects.filter(IN_OFFICE, club=case.club_id, left_at=None)
    own = User.objects.filter(pk__in=officers.values("user"))
    for users in own, _superusers():
        if found := [user for user in users if cases_waiting_for(user).filter(pk=case.pk).exists()]:
            return found
    return []


def kinds_open_to(arbiter: User, case: Case) -> list[ConductRuling.Kind]:
    """Those that fit the case and the arbiter's office. The services have the last word."""
    kinds = [
        kind for kind in _KINDS[case.subject] if arbiter.is_superuser or kind in _WITHIN_A_CLUB
    ]
    if case.person is None and case.subject != Subject.CLUB:
        kinds = [kind for kind in kinds if kind == Kind.HIDE]
    elif case.person and case.person.deleted_at:  # A suspension still stops their browser.
        kinds = [kind for kind in kinds if kind in {Kind.HIDE, Kind.SUSPEND}]
    is_in_force = {
        Kind.HIDE: case.announcement and case.announcement.is_hidden,
        Kind.SILENCE_MATCH: case.rulings.standing().filter(kind=Kind.SILENCE_MATCH).exists(),
        Kind.SUSPEND: case.person and case.person.is_suspended,
        Kind.UNLIST: case.club and case.club.is_unlisted,
        Kind.CLOSE: case.club and case.club.closed_at,
    }
    kinds = [kind for kind in kinds if not is_in_force.get(kind)]
    return [*kinds, Kind.DISMISS] if case.is_open else kinds
