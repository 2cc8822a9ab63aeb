import pytest

from leagues.models import Attendance, Post
from leagues.selectors.standings import standings_of
from leagues.services import attendance, dates, entries, results, tables
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import (
    day,
    entry_of,
    make_league,
    make_member,
    open_matchday,
    play_matchday,
    score_table,
)
from tests.support.matches import at_once

pytestmark = pytest.mark.django_db

NAMES = ["Anna", "Ben", "Cleo"]


def posted(league):
    results.recount(league=league)
    return list(league.posts.filter(params__has_key="rows").order_by("pk"))


def kinds(league):
    return [post.kind for post in posted(league)]


def rows(post):
    return [(row["place"], row["name"], row["move"]) for row in post.params["rows"]]


def score(league, number, **scores):
    table = day(league, number).tables.get()
    tables.enter_scores(table=table, rounds=[[scores[str(a)] for a in table.attendances.all()]])
    sweep_leagues()


def test_standings_are_posted_once_the_last_result_stands():
    league = make_league(8)
    first, second = open_matchday(league, 1).tables.all()
    score_table(first)
    assert posted(league) == []

    score_table(second)
    sweep_leagues()

    [post] = posted(league)
    assert (post.kind, post.matchday.number) == (Post.Kind.STANDINGS, 1)
    assert [(row["name"], row["points"]) for row in post.params["rows"]] == [
        (row.name, str(row.points)) for row in standings_of(league).rows
    ]


def test_matchdays_are_posted_as_they_complete_with_movements_since_the_last_post():
    league = make_league(NAMES)
    open_matchday(league, 1)
    open_matchday(league, 2)
    score(league, 2, Anna=30, Ben=-2, Cleo=-4)
    score(league, 1, Anna=-6, Ben=-4, Cleo=30)

    earlier, later = posted(league)
    assert (earlier.matchday.number, later.matchday.number) == (2, 1)
    assert rows(earlier) == [(1, "Anna", 0), (2, "Ben", 0), (3, "Cleo", 0)]
    assert rows(later) == [(1, "Cleo", 2), (2, "Anna", -1), (3, "Ben", -1)]


def test_a_changed_result_brings_a_correction_and_the_old_post_stays():
    league = make_league(NAMES)
    play_matchday(league, 1)
    [before] = posted(league)

    score(league, 1, Anna=-2, Ben=30, Cleo=-4)

    old, correction = posted(league)
    assert old.params == before.params
    assert (correction.kind, correction.params["changed"]) == (Post.Kind.CORRECTION, [1])
    assert rows(correction) == [(1, "Ben", 1), (2, "Anna", -1), (3, "Cleo", 0)]


def test_a_rename_a_new_entrant_or_a_withdrawal_corrects_nothing():
    league = make_league(NAMES, late_entry_earns="zero")
    play_matchday(league, 1)

    league.club.members.filter(name="Ben").update(name="Benno")
    entries.enter(league=league, members=[make_member(league.club, "Dora")])
    entries.withdraw(entry=entry_of(league, "Anna"))

    assert kinds(league) == ["standings"]


@pytest.mark.parametrize(("earns", "more"), [("worst", []), ("zero", ["correction"])])
def test_a_late_excuse_is_a_correction_only_if_it_changes_points(earns, more):
    league = make_league([*NAMES, "Dora"], excuse_earns=earns)
    matchday = play_matchday(league, 1, absent=["Dora"])

    excuse = {entry_of(league, "Dora").pk: Attendance.Status.EXCUSED}
    attendance.mark(matchday=matchday, statuses=excuse)

    assert kinds(league) == ["standings", *more]


def test_cancelling_a_posted_matchday_corrects_the_standings():
    league = make_league(NAMES)
    dates.cancel_matchday(matchday=play_matchday(league, 1))
    sweep_leagues()

    _standings, correction = posted(league)
    assert correction.params["cancelled"] == [1]
    assert {float(row["points"]) for row in correction.params["rows"]} == {0}


def test_closing_posts_the_champion_and_a_later_correction_names_the_new_one():
    league = make_league(NAMES)
    play_matchday(league, 1)
    close_season(league=league)
    sweep_leagues()
    score(league, 1, Anna=-2, Ben=30, Cleo=-4)

    assert [(post.kind, post.params.get("champions")) for post in posted(league)] == [
        ("standings", None),
        ("champion", ["Anna"]),
        ("correction", ["Ben"]),
    ]


def test_a_title_that_nothing_decides_is_shared():
    league = make_league(NAMES)
    play_matchday(league, 1)
    open_matchday(league, 2)
    score(league, 2, Anna=-2, Ben=30, Cleo=-4)
    close_season(league=league)

    assert posted(league)[-1].params["champions"] == ["Anna", "Ben"]


@pytest.mark.django_db(transaction=True)
def test_racing_workers_post_and_mail_each_thing_once(mail_server, caplog):
    league = make_league(NAMES, webhook_url="https://chat.example/hook")
    league.club.members.update(email="all@club.example")
    table = open_matchday(league, 1).tables.get()
    sweep_leagues()

    for change in (
        lambda: score_table(table),
        lambda: tables.enter_scores(table=table, rounds=[[30, -6, -8]]),
        lambda: close_season(league=league),
    ):
        change()
        at_once(*[sweep_leagues] * 3, lambda: results.recount(league=league))
        sweep_leagues()

    assert kinds(league) == ["standings", "correction", "champion"]
    assert all(post.delivery for post in posted(league))
    assert entry_of(league, "Anna").member.user.notices.count() == 4  # With the draw.
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
