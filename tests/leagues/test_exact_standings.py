"""Exact points and walkovers, from the score sheet to all that shows them."""

import pytest
from django.urls import reverse

from leagues.models import League
from leagues.selectors.draws import work_out_draw
from leagues.services import entries, tables
from leagues.tasks import sweep_leagues
from tests.games.api.callers import Caller
from tests.support import leagues
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db


def thirds(**terms):
    """Anna comes first twice and last once, and Ben second three times."""
    league = leagues.make_league(["Anna", "Ben", "Cleo", "Dirk"], scoring="places", **terms)
    for number, order in enumerate(["ABCD", "ABCD", "CBDA"], start=1):
        scores = dict(zip(order, [30, -2, -4, -6], strict=True))
        table = leagues.open_matchday(league, number).tables.get()
        sheet = [scores[str(seated)[0]] for seated in table.attendances.all()]
        tables.enter_scores(table=table, rounds=[sheet])
        sweep_leagues()
    return league


def read(league):
    caller = Caller(leagues.organiser_of(league.club))
    return caller.get(f"/leagues/{league.id}/standings").json()["rows"]


def test_pages_posts_and_the_api_round_the_exact_sum(client):
    league = thirds()
    client.force_login(leagues.organiser_of(league.club))
    post = league.posts.filter(kind="standings").first()
    assert [(row["name"], row["points"], row["exact"]) for row in post.params["rows"]] == [
        ("Anna", "20", "20"),
        ("Ben", "20", "20"),
        ("Cleo", "16.67", "50/3"),
        ("Dirk", "3.33", "10/3"),
    ]
    for path in [
        league.get_absolute_url(),
        post.get_absolute_url(),
        reverse("leagues:projector", args=[league.id]),
        reverse("leagues:breakdown", args=[league.id, leagues.entry_of(league, "Ben").pk]),
    ]:
        page = client.get(path).text
        assert (">16.67<" in page, "20.01" in page) == (True, False), path
    rows = read(league)
    assert [row["points"] for row in rows] == [20, 20, 16.67, 3.33]
    assert [score["points"] for score in rows[1]["scores"]] == [6.67] * 3
    assert (rows[1]["tie_breaks"]["share"], rows[1]["decided_by"]) == (28.57, "wins")
    assert_sound()


def test_a_draw_goes_by_the_exact_order():
    league = thirds(has_final=True)
    entrants = [leagues.entry_of(league, name).pk for name in ["Anna", "Ben", "Cleo", "Dirk"]]
    assert work_out_draw(leagues.day(league, 4), entrants).seating.tables == (tuple(entrants),)


@pytest.mark.parametrize(
    ("scoring", "is_agreed", "expected"),
    [("points", True, 30), ("places", True, 10), ("points", False, 0)],
)
def test_an_opponents_withdrawal_earns_what_the_terms_say(client, scoring, is_agreed, expected):
    league = leagues.make_league(["Anna", "Ben"], scoring=scoring)
    League.objects.update(walkover_earns_bye=is_agreed)
    leagues.play_matchday(league, 1)
    leagues.open_matchday(league, 2)
    entries.withdraw(entry=leagues.entry_of(league, "Ben"))
    sweep_leagues()

    score = read(league)[0]["scores"][1]
    assert (score["kind"], score["points"], score["walkover"]) == ("played", expected, is_agreed)
    client.force_login(leagues.organiser_of(league.club))
    assert ("<small>walkover" in client.get(league.get_absolute_url()).text) is is_agreed
    terms = client.get(reverse("leagues:terms", args=[league.id])).text
    assert ("earns at least a bye" in terms) is is_agreed
    assert_sound()
