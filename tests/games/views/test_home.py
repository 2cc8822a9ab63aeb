from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.models import Invitation, Match
from games.services import invitations, seats, vacations
from games.services.arranged import arrange_match
from games.services.matches import Terms
from games.services.score_sheets import enter_scores
from tests.support.matches import (
    fresh,
    legal_actions,
    make_user,
    play,
    seat_at,
    started_match,
    waiting_match,
)
from tests.support.slow_matches import DAY, open_and_play, sealed

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.fixture
def anna(client):
    user = make_user()
    client.force_login(user)
    return user


def slow(*holders, days=2, **terms):
    return started_match(*holders, clock_kind="correspondence", turn_seconds=days * DAY, **terms)


def listed(client, key):
    rows = client.get("/").context[key]
    return [row[0].match_id if key == "waiting" else row.id for row in rows]


def test_a_newcomer_is_welcomed_and_offered_the_lessons(client, anna):
    page = client.get("/").text
    assert "Pull up a chair" in page
    assert "You need no account" not in page
    assert reverse("games:lesson", args=["chaos"]) in page


def test_matches_that_wait_for_the_player_come_first_by_deadline(client, anna):
    later, theirs = slow(anna, "Ben", days=5), slow("Ben", anna, days=1)
    sooner, unfilled = slow(anna, "Cleo", game="chaos"), waiting_match(anna, None)
    assert listed(client, "waiting") == [sooner.id, later.id]
    assert listed(client, "others") == [theirs.id, unfilled.id]
    page = client.get("/").text
    assert f"#m{sooner.id.hex}-piece" in page
    assert f"m{later.id.hex}-tile" in page


def test_next_comes_round_to_each_waiting_match_and_opens_no_turn(client, anna):
    def after(match_id):
        return client.get(reverse("games:next"), {"after": match_id}).url

    assert after("nonsense") == "/"
    first = slow(anna, "Ben", days=1)
    assert after(first.id) == "/"
    second, third = sealed(anna, "Ben"), slow(anna, "Ben", days=3)
    slow("Ben", anna)
    urls = [match.get_absolute_url() for match in (second, third, first)]
    assert [after(match.id) for match in (first, second, third)] == urls
    client.get(urls[0])
    assert fresh(second).clock.phase == "sealed"


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_matches_that_differ_only_behind_the_seal_give_the_same_home_page(time, client, anna, game):
    match = sealed(anna, "Ben", game=game)
    open_and_play(match)
    pages = []
    for action in legal_actions(match)[-2:]:  # Each passes the turn on.
        with transaction.atomic():
            open_and_play(match, action)
            pages.append(client.get("/", headers=HTMX).text)
            transaction.set_rollback(True)
    assert pages[0] == pages[1]
    assert "Your turn is sealed" in pages[0]


def test_more_matches_take_no_more_queries(client, anna):
    def queries():
        for game in ("zaxo", "chaos"):
            play(slow(anna, "Ben", game=game))
        seats.resign(seat=seat_at(slow(anna, "Ben"), 1))
        host = waiting_match("Cleo", None)
        invitations.invite(seat=seat_at(host, 1), player=anna, sender=host.host)
        client.get("/")
        with CaptureQueriesContext(connection) as captured:
            client.get("/")
        return len(captured)

    assert queries() == queries()


def test_matches_and_invitations_are_read_once(client, anna):
    slow(anna, "Ben")
    with CaptureQueriesContext(connection) as captured:
        client.get("/", headers=HTMX)
    for start, part in ("games_match", '"deadline" ASC'), ("games_invitation", "is_rematch"):
        reads = [each["sql"] for each in captured if each["sql"].startswith(f'SELECT "{start}"')]
        assert sum(part in sql for sql in reads) == 1


def test_an_opponent_on_vacation_is_shown_with_the_day_of_return(time, client, anna):
    match, now = slow("Ben", anna), timezone.now()
    back = timezone.localtime(now + timedelta(days=3))
    vacations.book_vacation(player=seat_at(match, 0).player, starts_at=now, ends_at=back)
    assert Match.objects.get().deadline is None
    line = client.get("/").text.partition("On vacation until")[2].partition("<")[0]
    assert set(line.split()) == {f"{back:%B}", str(back.day)}


def test_a_page_that_is_current_is_not_sent_again(time, client, anna):
    match = slow("Ben", anna)
    seen = {"seen": client.get("/").context["stamp"]}
    assert client.get("/", seen, headers=HTMX).status_code == 204
    play(match)
    assert "Your turn" in client.get("/", seen, headers=HTMX).text


@pytest.mark.parametrize(
    ("route", "status"), [("games:join", "accepted"), ("games:decline_invitation", "declined")]
)
def test_an_invitation_is_answered_from_the_home_page(client, anna, route, status):
    match = waiting_match("Ben", None)
    invitations.invite(seat=seat_at(match, 1), player=anna, sender=match.host)
    url = reverse(route, args=[match.id])
    assert url in client.get("/").text
    client.post(url)
    assert Invitation.objects.get().status == status
    assert url not in client.get("/").text


def test_a_match_in_person_is_listed_without_a_time_for_a_turn(client):
    anna, terms = make_user(), Terms(game="zaxo", agreed_rounds=1, clock_kind="none")
    match = arrange_match(terms=terms, players=[anna, make_user("Ben")], occasion="Cup", path="/")
    enter_scores(match_id=match.id, rounds=[[0, 0]])
    client.force_login(anna)
    page = client.get("/").text
    assert "2 players, 1 round, in person" in page
    assert "a turn" not in page
