import pytest
from django.urls import reverse

from core.refusals import Refused
from leagues.exports.sheets import as_csv
from leagues.models import Post
from leagues.selectors.standings import standings_of
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from leagues.wording.posts import facts_of, words_for
from tests.games.api.callers import Caller
from tests.support import disputes as support
from tests.support.disputes import dispute_on, rule
from tests.support.leagues import (
    entry_of,
    make_league,
    open_matchday,
    organiser_of,
    play_matchday,
    score_table,
)
from tests.support.ratings import settle_ratings

pytestmark = pytest.mark.django_db

PROVISIONAL = "A result is disputed, so these standings are provisional"


def posts(league):
    sweep_leagues()
    return list(league.posts.filter(params__has_key="rows").order_by("pk"))


def test_a_disputed_result_is_provisional_everywhere_until_the_ruling(
    client, django_assert_num_queries
):
    league = make_league(8)
    match = play_matchday(league, 1).tables.first().match
    dispute = dispute_on(match)
    with django_assert_num_queries(2):
        standings = standings_of(league)
    marked = {row.name for row in standings.rows if row.scores[0].provisional}
    assert marked == {str(seat) for seat in match.seats.all()}
    assert b"Provisional: disputed" in as_csv(standings)

    client.force_login(organiser_of(league.club))
    caller, api = Caller(organiser_of(league.club)), f"/leagues/{league.id}/standings"
    breakdown = reverse("leagues:breakdown", args=[league.id, entry_of(league, marked.pop()).pk])
    assert PROVISIONAL in client.get(league.get_absolute_url()).text
    assert "This result is disputed" in client.get(breakdown).text
    answer = caller.get(api).json()
    assert answer["provisional"]
    assert sum(row["scores"][0]["disputed"] for row in answer["rows"]) == 4

    rule(dispute, "dismiss")
    assert PROVISIONAL not in client.get(league.get_absolute_url()).text
    assert not caller.get(api).json()["provisional"]


def test_a_dispute_does_not_hold_up_the_post_which_says_so_but_holds_up_closing():
    league = make_league(2)
    table = open_matchday(league, 1).tables.get()
    score_table(table)
    dispute = dispute_on(table.match)
    [post] = posts(league)
    assert words_for(facts_of(post)).sentences == [f"{PROVISIONAL}."]
    with pytest.raises(Refused, match="A dispute is open"):
        close_season(league=league)

    rule(dispute, "dismiss")
    close_season(league=league)
    assert [post.kind for post in posts(league)] == [Post.Kind.STANDINGS, Post.Kind.CHAMPION]


@pytest.mark.parametrize("kind", ["adjust", "forfeit", "annul_match"])
def test_standings_ratings_and_posts_follow_a_ruling_and_its_reversal(kind):
    league = make_league(["Anna", "Ben"])
    match = play_matchday(league, 1).tables.get().match
    winner = match.seats.get(place=1)

    def outcome():
        latest = posts(league)[-1]
        settle_ratings()
        points = {row.name: str(row.points) for row in standings_of(league).rows}
        assert {row["name"]: row["points"] for row in latest.params["rows"]} == points
        return points, [rating.mu for rating in winner.player.ratings.all()]

    points, rating = outcome()
    ruling = rule(dispute_on(match), kind, seat=winner, points=-100)
    new_points, new_rating = outcome()
    assert new_points != points
    assert new_rating < rating
    support.reverse(ruling)
    assert outcome() == (points, rating)
    assert [post.kind for post in posts(league)] == ["standings", "correction", "correction"]


def test_a_ruling_after_the_season_has_closed_names_the_new_champion():
    league = make_league(["Anna", "Ben"])
    match = play_matchday(league, 1).tables.get().match
    close_season(league=league)
    assert posts(league)[-1].params["champions"] == ["Anna"]
    rule(dispute_on(match), "adjust", seat=match.seats.get(place=1), points=-100)
    assert posts(league)[-1].params["champions"] == ["Ben"]
