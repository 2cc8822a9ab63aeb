import pytest

from accounts.models import User
from accounts.signals import guest_merged
from core.refusals import Conflict
from games.models import Seat
from leagues.models import Attendance, League, Member
from leagues.services import attendance, entries, links, members
from leagues.services.merging import merge_members
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    make_member,
    organiser_of,
    play_matchday,
)
from tests.support.matches import make_user, waiting_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    return make_league(["Anna", "Ben", "Cleo"])


@pytest.fixture
def anna(league):
    return entry_of(league, "Anna").member


@pytest.fixture
def greta(league):
    """An entrant with a personal link."""
    added = members.add_members(club=league.club, people=[("Greta", "greta@example.org")])
    entries.enter(league=league, members=added)
    return added[0]


def test_two_entries_become_one_with_the_results_of_both(league, anna, greta):
    play_matchday(league, 1, absent=["Greta"])
    play_matchday(league, 2, absent=["Anna"])
    merge_members(member=greta, duplicate=anna)

    merged = Member.objects.get(pk=greta.pk)
    assert (merged.name, merged.user, merged.link) == ("Greta", anna.user, "")
    played = merged.entries.get().attendances.order_by("matchday__number")
    assert [(row.seat.player, row.seat.total) for row in played] == [
        (anna.user, 30),
        (anna.user, -4),
    ]
    assert not Member.objects.filter(pk=anna.pk).exists()
    assert League.objects.get().recount_due


def test_two_who_played_the_same_matchday_are_not_merged(league, anna, greta):
    play_matchday(league, 1)
    with pytest.raises(Conflict, match="both played in Winter league, Matchday 1"):
        merge_members(member=anna, duplicate=greta)
    assert league.entries.count() == 4


def test_nobody_is_left_as_their_own_substitute(league, anna):
    double = make_member(league.club, "Anna M.")
    for number, name in [(1, "Anna"), (2, "Ben")]:
        attendance.name_substitute(
            matchday=day(league, number), entry=entry_of(league, name), substitute=double
        )
    play_matchday(league, 1)
    merge_members(member=anna, duplicate=double)

    assert not Attendance.objects.exclude(substitute=None).exists()
    assert anna.user.seats.get().total == 30


def test_a_merge_keeps_the_organiser_and_the_address(league, greta):
    olga = league.club.members.get(is_organiser=True)
    merge_members(member=olga, duplicate=greta)

    assert entry_of(league, "Olga").member.email == "greta@example.org"
    assert organiser_of(league.club) == olga.user


def test_members_of_two_clubs_are_not_merged(anna):
    with pytest.raises(Conflict, match="this club"):
        merge_members(member=anna, duplicate=make_member(make_club("Linde"), "Anna"))


def test_a_new_link_takes_only_this_clubs_seats_from_an_account(league, anna):
    play_matchday(league, 1)
    private = waiting_match(anna.user, "Dora")
    links.replace_link(member=anna)

    member = Member.objects.get(pk=anna.pk)
    assert member.has_personal_link
    assert member.user.seats.get().total == 30
    assert anna.user.seats.get().match == private
    assert not anna.user.memberships.exists()


def test_an_organiser_gets_no_personal_link(league):
    with pytest.raises(Conflict, match="organiser"):
        links.replace_link(member=league.club.members.get(is_organiser=True))


def test_a_membership_follows_a_guest_into_their_account(league, greta):
    play_matchday(league, 1)
    account = make_user("Margarete")
    guest_merged.send(sender=User, guest=greta.user, user=account)

    member = account.memberships.get()
    assert (member.pk, member.link) == (greta.pk, "")
    assert member.entries.get().attendances.get().seat.player == account


def test_signing_in_merges_with_the_accounts_own_membership(league, anna, greta):
    play_matchday(league, 1, absent=["Anna"])
    guest_merged.send(sender=User, guest=greta.user, user=anna.user)

    assert not Member.objects.filter(pk=greta.pk).exists()
    assert anna.entries.get().attendances.get().seat.player == anna.user


@pytest.mark.parametrize("name", ["Olga", "Anna"], ids=["an organiser", "an opponent"])
def test_somebody_else_who_signs_in_after_using_a_link_takes_nothing(league, greta, name):
    play_matchday(league, 1)
    play_matchday(league, 2, absent=["Anna"])
    before = set(Seat.objects.values_list("pk", "player"))
    guest_merged.send(sender=User, guest=greta.user, user=Member.objects.get(name=name).user)

    assert Member.objects.get(pk=greta.pk).has_personal_link
    assert set(Seat.objects.values_list("pk", "player")) == before


def test_a_former_member_who_claims_a_link_is_back_with_its_address(anna, greta):
    members.remove_member(member=anna)

    links.claim_link(member=greta, user=anna.user)

    anna.refresh_from_db()
    assert (anna.left_at, anna.email) == (None, "greta@example.org")
