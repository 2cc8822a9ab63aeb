"""Members of one name are told apart wherever a club lists them, and all lists have one order."""

import re

import pytest
from django.urls import reverse

from core.refusals import Conflict
from leagues.selectors.cached_standings import cached_season
from leagues.services.entries import enter
from leagues.services.members import add_members, change_member, join_club, remove_member
from leagues.services.merging import merge_members
from leagues.services.walk_ins import member_named
from tests.support.leagues import make_club, make_league
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db


def add(club, *names):
    people = [(name, f"private{n}@example.org") for n, name in enumerate(names)]
    return add_members(club=club, people=people)


def labels(club):
    return [member.label for member in club.members.filter(is_organiser=False)]


def league_of(*names, **terms):
    league = make_league(0, club=make_club(is_public=True), **terms)
    enter(league=league, members=add(league.club, *names))
    return league


def in_order(text, *names):
    return list(dict.fromkeys(re.findall("|".join(map(re.escape, names)), text))) == list(names)


def test_a_number_stays_with_its_member_while_there_is_a_namesake():
    club = make_club()
    first, second = add(club, "Anna Groß", "ANNA GROSS")
    join_club(club=club, user=make_user("Anna Groß"))
    remove_member(member=second)
    assert labels(club) == ["Anna Groß (1)", "ANNA GROSS (2)", "Anna Groß (3)"]
    change_member(member=first, name="Anna Klein", email="")
    assert labels(club) == ["ANNA GROSS (2)", "Anna Groß (3)", "Anna Klein"]
    merge_members(member=club.members.get(namesake=3), duplicate=second)
    assert labels(club) == ["Anna Groß", "Anna Klein"]


def test_somebody_who_is_renamed_takes_nobodys_number():
    club = make_club()
    ben, *_ = add(club, "Ben", "Ben", "Anna", "Anna")
    change_member(member=ben, name="Anna", email="")
    assert labels(club) == ["Anna (1)", "Anna (2)", "Anna (3)", "Ben"]
    assert club.members.get(namesake=3) == ben


def test_a_new_namesake_reaches_standings_that_were_cached():
    league = league_of("Anna", "Ben")
    assert cached_season(league).standings.rows[0].name == "Anna"
    add(league.club, "Anna")
    assert cached_season(league).standings.rows[0].name == "Anna (1)"


def test_a_walk_in_is_not_added_twice_in_another_spelling():
    club = make_club()
    add(club, "Ömer Groß")
    with pytest.raises(Conflict, match="already has a member"):
        member_named(club=club, name="ömer  GROSS", email="")


def test_a_member_is_told_their_number(client):
    club, anna = make_club(), make_user("Anna")
    add(club, "Anna")
    join_club(club=club, user=anna)
    client.force_login(anna)
    assert "show you as <bdi>Anna (2)</bdi>" in client.get(club.get_absolute_url()).text


def test_clubs_are_listed_by_the_alphabet(client):
    for name in ("Zum Hirschen", "Ähre", "bei Bruno"):
        make_club(name, is_public=True)
    assert in_order(client.get(reverse("leagues:clubs")).text, "Ähre", "bei Bruno", "Zum Hirschen")
