import pytest

from accounts.privacy import delete_account
from accounts.tasks import sweep_mail
from leagues.models import Delivery, Member, Post
from leagues.services.divisions import move_player
from leagues.services.entries import enter_series
from leagues.services.movements import SETTLES_FOR
from leagues.webhooks.messages import message_for
from tests.support.disputes import dispute_on, rule
from tests.support.leagues import make_member, organiser_of
from tests.support.mail import body
from tests.support.series import (
    division,
    follow,
    latest,
    make_series,
    placing,
    play_season,
    player,
)
from tests.support.unattended import play, start, sweep, told, unattended_series
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db

SETTLING = SETTLES_FOR.total_seconds()


def settle(time):
    sweep()
    sweep(time, SETTLING)


def followed(time):
    series = make_series()
    play_season(latest(series))
    follow(series)
    settle(time)
    return series


def news(client, league):
    client.force_login(organiser_of(league.club))
    return client.get(league.posts.filter(kind="placed").first().get_absolute_url()).text


def give_points(number, points):
    seat = player(number).user.seats.filter(match__league_table__isnull=False).earliest("pk")
    rule(dispute_on(seat.match), "adjust", seat=seat, points=points)


def test_each_entrant_is_told_their_own_division_once(time):
    followed(time)
    expected = {
        0: "You play in division 1.",
        3: "You go down to division 2.",
        4: "You go up to division 1.",
        7: "You play in division 2.",
    }
    for number, sentence in expected.items():
        [notice] = told(player(number).user, "The next season is set")
        assert sentence in notice


def test_the_mail_names_who_moves_and_keeps_their_names_as_text(time, mail_server):
    series = make_series()
    play_season(latest(series))
    Member.objects.filter(name="Player 04").update(name="O'Neil <b>", email="neil@example.org")
    follow(series)
    settle(time)
    sweep_mail()
    [mail] = [m for m in mail_server.to("neil@example.org") if "is set" in m["Subject"]]
    assert "You go up to division 1." in body(mail)
    assert "Up to division 1: O'Neil <b>" in body(mail)
    assert "Neil &lt;b&gt;" in body(mail, "html")


def test_the_news_name_who_moves_until_their_account_is_deleted(time, client):
    series = followed(time)
    page = news(client, division(series, 2))
    order = ["Up to division 1:", "Player 04", "Down to division 2:", "Player 03"]
    assert sorted(order, key=page.index) == order
    delete_account(user=player(4).user)
    assert "Player 04" not in news(client, division(series, 2))
    assert "Player 04" not in str(list(Post.objects.values("params")))


def test_a_webhook_that_divisions_share_hears_of_the_movements_once(time):
    series = make_series(12)
    play_season(latest(series))
    season = follow(series)
    season.leagues.update(webhook_url="https://chat.example/shared")
    season.leagues.filter(division=3).update(webhook_url="https://chat.example/own")
    settle(time)
    posts = [delivery.post for delivery in Delivery.objects.order_by("pk")]
    assert [post.league.division for post in posts] == [1, 3]
    lines = message_for(posts[0], posts[0].league.webhook_url)["text"].splitlines()
    assert lines[0] == "Spring: The next season is set"
    assert "Up to division 2: Player 08" in lines


def test_the_organisers_first_moves_go_out_with_the_placing_as_one(time):
    series = make_series()
    play_season(latest(series))
    season = follow(series)
    for number in 6, 7:
        sweep(time, SETTLING - 1)
        move_player(season=season, member=player(number), division=1)
    settle(time)
    assert Post.objects.filter(kind="placed").count() == 2
    assert len(told(player(7).user, "You go up")) == 1


def test_a_later_move_is_told_only_to_the_one_who_moves(time):
    series = followed(time)
    move_player(season=latest(series), member=player(7), division=1)
    settle(time)
    assert [n for n in range(8) if told(player(n).user, "The divisions have changed")] == [7]
    assert not told(player(7).user, "You play in division 2.")


def test_a_newcomer_who_moves_nobody_is_no_news(time):
    series = followed(time)
    enter_series(series=series, members=[make_member(series.club, "Player 08")])
    settle(time)
    assert Post.objects.filter(kind="placed").count() == 2


def test_an_attended_series_with_one_division_has_no_movements_to_post(time):
    series = make_series(4, size=None)
    play_season(latest(series))
    follow(series)
    settle(time)
    assert not Post.objects.filter(kind="placed").exists()


def test_a_late_ruling_places_the_next_season_anew_and_says_so(time, client):
    series = followed(time)
    give_points(7, 100)
    settle(time)
    assert placing(latest(series)) == [[0, 1, 2, 7], [3, 4, 5, 6]]
    assert [n for n in range(8) if told(player(n).user, "placed anew")] == [4, 7]
    assert "table has changed" in news(client, division(series, 1))
    assert_sound()


def test_a_ruling_after_the_start_changes_the_title_and_leaves_the_divisions(time):
    series = unattended_series()
    play(time, series)
    settle(time)
    start(time, series)
    give_points(7, 100)
    settle(time)
    assert placing(latest(series)) == [[0, 1, 2, 4], [3, 5, 6, 7]]
    [notice] = told(player(7).user, "its divisions stay as they are")
    assert "The champion is: Player 07" in notice
    assert_sound()
