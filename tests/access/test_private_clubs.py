"""Who gets to a private club's match, beyond the visitors of the walk, and what tells of it."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from core.live import hub, keys
from games.models import Match
from games.services.arranged import replace_player
from games.services.chat import say
from leagues.selectors.clubs import personal_path
from leagues.services import entries, links, members
from leagues.services.clubs import change_club
from leagues.services.opening import take_back
from tests.games.api.callers import Caller
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import make_club, make_member, open_matchday
from tests.support.matchdays import live_league
from tests.support.matches import (
    all_ready,
    fresh,
    legal_actions,
    make_user,
    play,
    seat_at,
    started_match,
)

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.fixture
def club():
    return make_club()


@pytest.fixture
def match(club):
    return first_match(live_league(["Anna", "Ben"], club=club))


def first_match(league):
    match = open_matchday(league, 1).tables.get().match
    all_ready(match)
    return fresh(match)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def gets_in(user, match):
    """The same on every page of the match, and in the API."""
    client, page = signed_in(user), match.get_absolute_url()
    paths = [page, f"{page}chat/", f"{page}record/", reverse("disputes:of_match", args=[match.id])]
    paths += [dispute.get_absolute_url() for dispute in match.disputes.all()]
    answers = [client.get(path, headers=headers) for path in paths for headers in ({}, HTMX)]
    if not user.is_guest:
        answers.append(Caller(user).get(f"/matches/{match.id}"))
    (status,) = {answer.status_code for answer in answers}
    return {200: True, 404: False}[status]


def test_leaving_the_club_closes_all_but_ones_own_matches(club, match):
    mia, seated = make_member(club, "Mia"), club.members.get(name="Anna")
    assert gets_in(mia.user, match)
    for member in mia, seated:
        members.remove_member(member=member)
    assert not gets_in(mia.user, match)
    assert gets_in(seated.user, match)


@pytest.mark.parametrize("was_public", [False, True])
def test_a_match_stays_closed_when_its_draw_is_taken_back(was_public):
    club = make_club(is_public=was_public)
    match, stranger = first_match(live_league(2, club=club)), make_user()
    take_back(matchday=match.league_table.matchday)
    assert gets_in(stranger, match) == was_public
    change_club(club=club, name=club.name, is_public=False)
    assert not gets_in(stranger, match)
    assert gets_in(seat_at(match, 0).player, match)


def test_a_party_to_a_dispute_gets_in_without_a_seat_or_a_membership(club, match):
    party = seat_at(match, 0).player
    dispute_on(match)
    replace_player(match_id=match.id, position=0, player=make_member(club, "Mia").user)
    club.members.filter(user=party).update(left_at=match.created_at)
    assert gets_in(party, match)


def test_an_administrator_gets_in_only_where_there_is_a_dispute_to_hear(club, match):
    admin, other = administrator(), first_match(live_league(2, club=club))
    assert not gets_in(admin, match)
    dispute = dispute_on(match)
    assert gets_in(admin, match)
    rule(dispute, "dismiss")
    assert gets_in(admin, match)
    assert not gets_in(admin, other)
    listed = signed_in(admin).get(reverse("admin:games_match_changelist")).context["cl"]
    assert list(listed.result_list) == [match]


def test_a_personal_link_leads_to_the_match_until_it_is_replaced(club, client):
    league = live_league(["Anna"], club=club)
    seated, watching = members.add_members(club=club, people=[("Lena", ""), ("Mia", "")])
    entries.enter(league=league, members=[seated])
    match = first_match(league)
    for member in seated, watching:
        client.logout()
        page = client.post(f"{personal_path(member)}?next={match.get_absolute_url()}", follow=True)
        assert (page.context["table"].you is not None) == (member == seated)
        assert gets_in(member.user, match)
        links.replace_link(member=member)
        assert not gets_in(member.user, match)


def test_somebody_who_is_signed_out_is_offered_the_way_in(client, match):
    page = client.get(match.get_absolute_url())
    assert page.status_code == 404
    assert "sign in or open your personal link" in page.text
    assert f'href="{reverse("account_login")}?next={match.get_absolute_url()}">' in page.text
    assert "sign in or" not in signed_in(make_user()).get(match.get_absolute_url()).text


def test_matches_open_and_close_with_their_club(club, match, client):
    outsider = make_user()
    for is_public in True, False:
        change_club(club=club, name=club.name, is_public=is_public)
        assert gets_in(outsider, match) is is_public
        assert (str(match.id) in client.get(reverse("games:lobby")).text) is is_public


def test_the_lobby_goes_by_the_club_even_if_the_match_is_marked_public(client, match):
    Match.objects.update(public=True)
    assert str(match.id) not in client.get(reverse("games:lobby")).text


def test_no_shared_cache_may_keep_a_page_a_file_or_a_refusal(club, match, client):
    league, player = club.leagues.get(), seat_at(match, 0).player
    paths = [match.get_absolute_url(), dispute_on(match).get_absolute_url()]
    paths += [reverse("leagues:standings_csv", args=[league.id])]
    paths += [reverse("leagues:player", args=[player.public_id])]
    for reader in client, signed_in(player):
        for path in paths:
            assert "private" in reader.get(path)["Cache-Control"], path


@pytest.mark.parametrize("is_public", [False, True])
def test_a_private_clubs_news_needs_the_key_that_its_readers_get(
    club, match, is_public, monkeypatch, django_capture_on_commit_callbacks
):
    change_club(club=club, name=club.name, is_public=is_public)
    sent, player = [], seat_at(match, 0).player
    monkeypatch.setattr(hub, "deliver", sent.append)
    with django_capture_on_commit_callbacks(execute=True):
        play(match)
        say(seat=seat_at(match, 0), text="Hello")

    key = keys.key_to(match.id)
    assert [news.key for news in sent if news == str(match.id)] == ["" if is_public else key] * 2
    path, api = f"/live/{match.id}/{key}", Caller(player)
    assert f'data-stream="{path}"' in signed_in(player).get(match.get_absolute_url()).text
    assert api.get(f"/matches/{match.id}").json()["stream"] == path
    assert api.get("/matches").json()["matches"][0]["stream"] == path


def test_the_rule_costs_a_seat_no_query_and_a_spectator_one(club, match):
    def costs(match):
        page, seat = match.get_absolute_url(), seat_at(match, match.turn)
        mover, move = signed_in(seat.player), {"version": match.version}
        move["action"] = legal_actions(match)[0]
        mover.get(page)
        requests = [
            lambda: mover.get(page, headers=HTMX),
            lambda: mover.get(f"{page}chat/", headers=HTMX),
            lambda: mover.post(f"{page}play/", move, headers=HTMX),
            lambda: spectator.get(page, headers=HTMX),
        ]
        asked = []
        for request in requests:
            with CaptureQueriesContext(connection) as queries:
                assert request().status_code == 200
            asked.append(sum("leagues_club" in query["sql"] for query in queries))
        return asked

    spectator = signed_in(make_member(club, "Mia").user)
    assert costs(match) == [0, 0, 0, 1]
    assert costs(started_match()) == [0, 0, 0, 0]
