"""Members of one name are told apart wherever a club lists them, and all lists have one order."""

import re

import pytest
from django.urls import reverse

from accounts.templatetags.names import short_name
from core.refusals import Conflict
from games.selectors.replay import names_at
from leagues.disputes.admin.forms import RulingForm
from leagues.disputes.forms import ArbiterForm
from leagues.disputes.templatetags.disputes import author_among
from leagues.selectors.cached_standings import cached_season
from leagues.services.entries import enter
from leagues.services.members import add_members, change_member, join_club, remove_member
from leagues.services.merging import merge_members
from leagues.services.walk_ins import member_named
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import make_club, make_league, open_matchday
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


def test_a_table_and_its_dispute_number_namesakes_as_the_club_does():
    league = make_league(0, clock_kind="correspondence", turn_seconds=86400)
    *_, third, fourth = add(league.club, "Anna", "Anna", "Anna", "Anna")
    enter(league=league, members=[third, fourth])
    match = open_matchday(league, 1).tables.get().match
    seated = [league.club.members.get(user=seat.player) for seat in match.seats.all()]
    assert names_at(match) == [member.label for member in seated]
    assert sorted(names_at(match)) == ["Anna (3)", "Anna (4)"]
    dispute = dispute_on(match)
    for form in RulingForm(None, dispute=dispute, kind="replace"), ArbiterForm(dispute=dispute):
        assert in_order(str(form), "Anna (1)", "Anna (2)")
    assert in_order(str(RulingForm(None, dispute=dispute, kind="forfeit")), *names_at(match))
    assert rule(dispute, "warn", seat=match.seats.last()).params["name"] == seated[1].label
    assert author_among(dispute, names_at(match)) == seated[0].label


def test_the_desk_finds_a_name_in_any_letter_case(client):
    league = league_of("Ömer Groß", "Ben", clock_kind="correspondence", turn_seconds=86400)
    dispute_on(open_matchday(league, 1).tables.get().match)
    client.force_login(administrator())
    for rows in "disputes_dispute", "games_match":
        page = client.get(reverse(f"admin:{rows}_changelist"), {"q": "ömer GROSS"})
        assert page.context["cl"].result_count == 1


def test_a_name_that_is_cut_keeps_its_number():
    assert short_name("Alexandra Schmidt (2)", 15) == "Alexandra … (2)"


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
