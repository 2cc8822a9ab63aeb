"""The seats, rounds and players that a ruling can name, as the match now stands."""

from django.db.models import OuterRef, Q, QuerySet, Subquery

from accounts.models import User
from accounts.suspensions import suspended_users
from core.names import label
from games.models import Event, Match, Round, Seat
from games.selectors.rounds import takes_no_more_play
from leagues.disputes.models import Dispute, Ruling
from leagues.models import Entry, Matchday, Member

Kind = Ruling.Kind


def seats_to_rule_on(match: Match, kind: str) -> QuerySet[Seat]:
    seats = match.seats.select_related("player")
    match kind:
        case Kind.WARN:
            return seats.exclude(player=None)
        case Kind.LIFT_FORFEIT:
            return seats.filter(forfeited=True)
        case Kind.FORFEIT:
            return seats.filter(forfeited=False)
        case Kind.REPLACE:
            held = seats.filter(forfeited=False, attendance__entry__withdrawn_at=None)
            return held.exclude(player=None)
    return seats


def rounds_to_rule_on(match: Match, kind: str) -> QuerySet[Round]:
    """One deal of each round. An annulled round can still be replayed, and the other way round."""
    kept = match.rounds.exclude(standing=Round.Standing.REPLAYED)
    if kind == Kind.REPLAY_ROUND:
        return kept.none() if takes_no_more_play(match) else kept
    struck = match.rounds.exclude(number__in=kept.values("number"))
    to_be_dealt = {round_.number: round_.pk for round_ in struck}
    return match.rounds.filter(Q(standing=Round.Standing.STANDS) | Q(pk__in=to_be_dealt.values()))


def players_to_seat(dispute: Dispute, arbiter: User | None) -> QuerySet[User]:
    """Nobody who has looked at the match's hidden state can come to play in it."""
    match = dispute.match
    looks = match.events.filter(kind=Event.Kind.LOOKED)
    barred = [look.params["user"] for look in looks] + ([arbiter.pk] if arbiter else [])
    users = User.objects.filter(is_active=True).exclude(seats__match=match).exclude(pk__in=barred)
    users = users.exclude(pk__in=suspended_users())
    if dispute.club_id is None:
        return users
    free = Member.objects.filter(club=dispute.club_id, left_at=None)
    if matchday := Matchday.objects.filter(tables__match=match).first():
        # An entrant can only take their own seat back from a substitute.
        entered = Entry.objects.filter(league=matchday.league_id, withdrawn_at=None)
        free = free.exclude(entries__in=entered.exclude(attendances__seat__match=match))
        free = free.exclude(substitutions__matchday=matchday)
    return users.filter(pk__in=free.values("user"))


def numbered(users: QuerySet[User], dispute: Dispute) -> QuerySet[User]:
    """The users, each with what `name_in_club` needs."""
    member = Member.objects.filter(club=dispute.club_id, user=OuterRef("pk"))
    return users.annotate(namesake=Subquery(member.values("namesake")))


def name_in_club(user: User) -> str:
    return label(str(user), getattr(user, "namesake", 0))
