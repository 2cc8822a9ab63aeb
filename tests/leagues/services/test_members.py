import pytest
from django.core.exceptions import ValidationError

from accounts.models import User
from core.refusals import Conflict, LimitReached, Refused
from games.models import Match
from leagues import limits
from leagues.models import Attendance, Member
from leagues.selectors.clubs import personal_path
from leagues.services import attendance, clubs, members
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    make_member,
    open_matchday,
    organiser_of,
    play_matchday,
)
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db


def add(club, name="Greta", email=""):
    return members.add_members(club=club, people=[(name, email)])[0]


def test_a_founder_needs_an_account_and_organises_only_so_many_clubs(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CLUBS", 1)
    founder = make_user()
    club = clubs.create_club(founder=founder, name="Linde", is_public=False)

    assert organiser_of(club) == founder
    with pytest.raises(LimitReached):
        clubs.create_club(founder=founder, name="Eiche", is_public=False)
    with pytest.raises(Refused, match="account"):
        clubs.create_club(founder=add(club).user, name="Eiche", is_public=False)


def test_members_are_added_in_bulk_each_with_a_guest_and_a_link(django_assert_max_num_queries):
    club = make_club()
    with django_assert_max_num_queries(8):
        added = members.add_members(club=club, people=[(f"P{n}", "") for n in range(40)])

    assert len({personal_path(member) for member in added} - {""}) == 40
    assert [member.user.name for member in added] == [f"P{n}" for n in range(40)]
    assert not any(member.user.has_usable_password() for member in added)


@pytest.mark.parametrize("person", [("", ""), ("x" * 41, ""), ("a\nb", ""), ("Ben", "no address")])
def test_one_bad_person_adds_nobody(person):
    club = make_club()
    with pytest.raises(ValidationError):
        members.add_members(club=club, people=[("Anna", ""), person])
    assert User.objects.count() == 1


def test_a_full_club_takes_nobody_by_any_door(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMBERS", 2)
    club = make_club()
    former = add(club)
    members.remove_member(member=former)
    add(club)

    with pytest.raises(LimitReached):
        add(club)
    with pytest.raises(LimitReached):
        members.join_club(club=club, user=make_user())
    with pytest.raises(LimitReached):
        members.readmit_member(member=former)


def test_a_guest_whom_one_club_made_cannot_join_another():
    with pytest.raises(Conflict, match="sign up"):
        members.join_club(club=make_club("Linde"), user=add(make_club()).user)


def test_renaming_reaches_the_clubs_own_guest_but_no_account():
    club = make_club()
    made, signed_up = add(club), add(club, "Hans")
    User.objects.filter(pk=signed_up.user_id).update(is_guest=False)
    for member in (made, signed_up):
        members.change_member(member=member, name="New", email="")

    renamed = Member.objects.filter(name="New").values_list("user__name", flat=True)
    assert list(renamed) == ["New", "Hans"]


def test_the_last_organiser_stays_and_a_guest_cannot_become_one():
    club = make_club()
    olga = club.members.get()
    with pytest.raises(Conflict, match="needs an organiser"):
        members.set_organiser(member=olga, is_organiser=False)
    with pytest.raises(Conflict, match="needs an organiser"):
        members.remove_member(member=olga)
    with pytest.raises(Conflict, match="sign up"):
        members.set_organiser(member=add(club), is_organiser=True)

    members.set_organiser(member=make_member(club, "Ben"), is_organiser=True)
    members.remove_member(member=olga)
    assert organiser_of(club).name == "Ben"


def test_removal_withdraws_entries_and_substitutions_and_keeps_results():
    league = make_league(["A", "B", "C"])
    play_matchday(league, 1)
    substitute = add(league.club)
    attendance.name_substitute(
        matchday=day(league, 2), entry=entry_of(league, "B"), substitute=substitute
    )
    members.remove_member(member=entry_of(league, "A").member)
    members.remove_member(member=substitute)

    assert entry_of(league, "A").withdrawn_at
    assert entry_of(league, "A").attendances.get().seat.total == 30
    assert not Attendance.objects.exclude(substitute=None).exists()


def test_a_club_that_turns_private_takes_its_matches_out_of_the_lobby():
    league = make_league(2, club=make_club(is_public=True), clock_kind=Match.ClockKind.LIVE)
    open_matchday(league, 1)
    assert Match.objects.get().public

    clubs.change_club(club=league.club, name="Linde", is_public=False)
    assert not Match.objects.get().public
