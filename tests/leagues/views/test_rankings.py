import pytest
from django.urls import reverse

from accounts.models import User
from core.sweeping import sweep_all
from games.selectors.habits import habits_of
from games.services import seats
from leagues.models import Ladder
from leagues.ratings.chart import Chart
from leagues.ratings.skill import SETTLED_AFTER
from leagues.selectors.rankings import public_ratings, ranking_of
from leagues.services.ratings import catch_up
from leagues.tasks import sweep_leagues
from tests.support.leagues import make_club, make_league, play_matchday
from tests.support.matches import make_user, play, seat_at, started_match
from tests.support.seeks import USUAL

pytestmark = pytest.mark.django_db


def beat(winner, loser, times=1):
    for _ in range(times):
        match = started_match(winner, loser)
        seats.resign(seat=seat_at(match, 1))
    sweep_leagues()
    sweep_all(Ladder.objects.all(), lambda ladder: catch_up(game=ladder.game))
    return match


def listed():
    return [(rank.place, rank.player.name) for rank in ranking_of("zaxo")]


def test_only_active_established_players_who_chose_to_be_are_listed(client, time):
    anna, omer = make_user("Anna"), make_user("Ömer")
    beat(anna, omer, SETTLED_AFTER - 1)
    client.force_login(omer)
    client.post(reverse("leagues:choose_listing"), {"listed": ""})
    assert listed() == []
    time.passes(1)
    beat(anna, omer)
    assert listed() == [(1, "Ömer")]
    User.objects.update(is_ranked=True)
    [found] = client.get(reverse("leagues:ranking"), {"q": "omer"}).context["page"]
    assert (found.place, found.player) == (2, omer)
    time.passes(90 * 86400)
    assert listed() == []


def test_a_rating_from_a_private_club_is_shown_nowhere():
    league = make_league(["Anna", "Ben"], club=make_club(is_public=False))
    play_matchday(league, 1)
    anna, cleo = User.objects.get(name="Anna"), make_user("Cleo")
    beat(anna, cleo, SETTLED_AFTER)
    User.objects.update(is_ranked=True)
    assert listed() == [(1, "Cleo")]
    assert public_ratings("zaxo", [anna.pk, cleo.pk]).keys() == {cleo.pk}


def test_the_result_screen_has_the_change_that_the_sweep_will_store(client):
    match = started_match("Anna", "Ben")
    seats.resign(seat=seat_at(match, 1))
    client.force_login(match.host)
    page = client.get(match.get_absolute_url()).text
    sweep_leagues()
    rating = match.host.ratings.get()
    assert f"<b>{rating.after.number}</b> (+{rating.change})" in page


def test_a_players_page_has_their_habits_and_running_matches(client, time):
    match = started_match("Ben", "Anna", public=True, **USUAL)
    anna = seat_at(match, 1).player
    for hours in 1, 3, 20:
        play(match)
        time.passes(hours * 3600)
        play(match)
    play(match)
    for _ in range(2):
        time.passes_and_sweeps(86400)
    page = client.get(reverse("leagues:player", args=[anna.public_id])).text
    for words in "slow matches: 3 hours", "25% of the last 4 turns", match.get_absolute_url():
        assert words in page
    sealed = started_match("Cleo", "Dora", clock_kind="sealed", arrive_seconds=86400)
    for _ in range(2):
        time.passes_and_sweeps(86400)
    assert habits_of(sealed.host, viewer=None) is None


@pytest.mark.parametrize("numbers", [[1000, 1001], [1000, 1105], [410, 1730, 900]])
def test_a_chart_has_round_numbers_within_its_frame(numbers):
    chart = Chart(numbers, first=7)
    assert 2 <= len(chart.rating_ticks) <= 4
    assert all(number % 50 == 0 and 0 <= y <= chart.height for number, y in chart.rating_ticks)
    assert (chart.match_ticks[0][0], chart.match_ticks[-1][0]) == (7, 6 + len(numbers))
