import pytest
from django.db.models import F

from games.models import Match, Seat
from games.services import rulings, seats
from leagues.disputes.models import Dispute
from leagues.disputes.services.disputes import appeal
from leagues.models import Matchday, Post, Rating
from leagues.services import entries, leagues, results
from leagues.tasks import sweep_leagues
from tests.support.disputes import administrator, dispute_on, reverse, rule
from tests.support.leagues import (
    entry_of,
    make_league,
    make_member,
    open_matchday,
    play_matchday,
    score_table,
)
from tests.support.matches import make_user, seat_at, started_match
from tests.support.ratings import paper_result, ratings_afresh, settle_ratings, stored_ratings
from tests.support.verify import assert_found_and_repaired, assert_sound, verify

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    league = make_league(4)
    play_matchday(league, 1)
    play_matchday(league, 2)
    return league


def points(post):
    return {row["entry"]: (row["place"], row["points"]) for row in post.params["rows"]}


def test_a_wrong_total_that_was_posted_is_corrected(league):
    right = points(league.posts.filter(kind="standings").first())
    Seat.objects.filter(place=4).update(total=500, place=1)
    results.recount(league=league)
    assert_found_and_repaired("stored as 500")
    latest, wrong = league.posts.filter(kind="correction")
    assert points(wrong) != points(latest) == right


def test_a_wrong_total_that_nobody_was_told_needs_no_correction(league):
    Seat.objects.update(total=500)
    assert_found_and_repaired("stored as 500")
    assert not league.posts.filter(kind="correction").exists()


@pytest.mark.parametrize("damage", [{"points": "999"}, {"place": 4}])
def test_a_post_that_differs_from_the_standings_is_corrected(league, damage):
    post = league.posts.filter(kind="standings").first()
    right = points(post)
    post.params["rows"][0] |= damage
    post.save()
    assert_found_and_repaired("last posted are not those")
    assert points(league.posts.get(kind="correction")) == right


def test_matchdays_and_missing_posts_are_restored(league):
    Matchday.objects.filter(number=1).update(status="open")
    assert_found_and_repaired("Matchday 1 is stored as being played")
    Post.objects.filter(kind="standings", matchday__number=2).delete()
    assert_found_and_repaired("Matchday 2 is complete, but its standings were never posted")
    open_matchday(league, 3)
    Matchday.objects.update(status="complete")
    assert_found_and_repaired("Matchday 3 is stored as complete")


def test_a_missing_champion_is_posted(league):
    leagues.close_season(league=league)
    sweep_leagues()
    Post.objects.filter(kind="champion").delete()
    assert_found_and_repaired("champion was never posted")


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda rows: rows.update(mu=F("mu") + 1), "does not follow"),
        (lambda rows: rows.update(sigma_before=1), "does not follow"),
        (lambda rows: rows.update(game="chaos"), "does not follow"),
        (lambda rows: rows.delete(), "is missing"),
    ],
)
def test_ratings_are_restored(league, damage, words):
    damage(Rating.objects.filter(matches=1))
    assert_found_and_repaired(words)
    assert stored_ratings("zaxo") == ratings_afresh("zaxo")


def test_a_reopened_match_loses_its_ratings_and_later_ones_follow():
    anna, ben = make_user(), make_user("Ben")
    match = started_match(anna, ben)
    seats.resign(seat=seat_at(match, 0))
    paper_result(anna, ben)
    settle_ratings()
    rulings.lift_forfeit(match_id=match.id, position=0)
    assert_sound()
    settle_ratings()
    assert not match.ratings.exists()
    assert stored_ratings("zaxo") == ratings_afresh("zaxo")
    assert_sound()


@pytest.mark.parametrize("earns", ["worst", "average"])
def test_pending_sweeps_and_changes_of_the_field_raise_no_alarm(earns):
    league = make_league(5, absence_earns=earns, late_entry_earns=earns)
    play_matchday(league, 1, absent=["Player 01"])
    for table in open_matchday(league, 2).tables.all():
        score_table(table)
    status, output = verify()
    assert (status, "Not judged" in output) == (0, True), output
    dispute = dispute_on(Match.objects.earliest("created_at"))
    for change in (
        lambda: entries.enter(league=league, members=[make_member(league.club, "Late")]),
        lambda: entries.withdraw(entry=entry_of(league, "Player 01")),
        lambda: entries.withdraw(entry=entry_of(league, "Player 00")),
        lambda: rule(dispute, "annul_match"),
    ):
        change()
        assert_sound()
        sweep_leagues()
        assert_sound()


def test_a_dispute_is_open_until_a_ruling_decides_it():
    match = started_match()
    dispute = dispute_on(match)
    Dispute.objects.update(is_open=False)
    assert_found_and_repaired("no ruling on it stands")
    ruling = rule(dispute, "dismiss")
    Dispute.objects.update(is_open=True)
    assert_found_and_repaired("a ruling has decided it")
    second = appeal(dispute=dispute, seat=seat_at(match, 0), text="Look again.")
    reverse(ruling, dispute=second, by=administrator("Other"))
    assert_sound()
