import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.privacy import delete_account
from games.services import score_sheets
from leagues.models import Club, League, Post
from leagues.services.merging import merge_members
from leagues.tasks import sweep_leagues
from tests.support.divisions import (
    add_past_season,
    add_season,
    finish,
    member_named,
    public_series,
)
from tests.support.leagues import day, organiser_of, play_matchday

pytestmark = pytest.mark.django_db


@pytest.fixture
def series():
    series = public_series()
    add_past_season(series, 2024, "Ben Anna Cleo", "Dirk Emil Finn")
    finish(*add_season(series, 2025, "Anna Ben Dirk", "Cleo Emil Finn"))
    return series


def shown(client, series, **query):
    return client.get(series.get_absolute_url(), query).context


def table(client, series, **query):
    rows = shown(client, series, **query)["rows"]
    return {row.member.name: (row.career.merit, row.divisions) for row in rows}


def roll(client, series):
    recent = shown(client, series)["recent"]
    return [(each.season.name, *map(str, each.champions)) for each in recent]


def path_url(series, name):
    return reverse("leagues:series_player", args=[series.id, member_named(series, name).pk])


def test_played_and_imported_seasons_count_alike(client, series):
    assert roll(client, series) == [("2025", "Anna"), ("2024", "Ben")]
    assert table(client, series) == {
        "Ben": (11, [1]),
        "Anna": (11, [1]),
        "Cleo": (7, [1, 2]),
        "Dirk": (7, [2, 1]),
        "Emil": (4, [2]),
        "Finn": (2, [2]),
    }


def test_a_season_is_in_the_paths_at_once_and_counts_when_its_last_division_ends(client, series):
    top, bottom = add_season(series, 2026, "Cleo Anna Ben", "Dirk Emil Finn")
    finish(top)
    assert table(client, series)["Cleo"] == (7, [1, 2, 1])
    finish(bottom)
    assert table(client, series)["Cleo"] == (13, [1, 2, 1])
    assert roll(client, series)[0] == ("2026", "Cleo")


def test_the_running_season_leads_with_the_next_beside_it_and_between_them_the_last(client, series):
    assert [season.name for season in shown(client, series)["seasons"]] == ["2025"]
    running = add_season(series, 2026, "Cleo Anna Ben", "Dirk Emil Finn")
    play_matchday(running[0], 1)
    coming = add_season(series, 2027, "Anna Ben")
    assert list(shown(client, series)["seasons"].values()) == [running, coming]


def test_a_division_in_which_nothing_was_played_crowns_nobody(client, series):
    before = table(client, series)
    [league] = add_season(series, 2026, "Anna Ben")
    League.objects.filter(pk=league.pk).update(status=League.Status.FINISHED)
    rows = [{"entry": entry.pk, "place": 1, "points": "0"} for entry in league.entries.all()]
    league.posts.create(kind=Post.Kind.CHAMPION, params={"rows": rows}, due=None)
    assert roll(client, series)[0] == ("2025", "Anna")
    assert table(client, series) == before


def test_a_correction_after_the_close_changes_the_champion(client, series):
    assert roll(client, series)[0] == ("2025", "Anna")
    match = day(League.objects.get(division=1), 1).tables.get().match
    scores = [30 if seat.player.name == "Dirk" else -2 for seat in match.seats.all()]
    score_sheets.enter_scores(match_id=match.id, rounds=[scores])
    sweep_leagues()
    assert roll(client, series)[0] == ("2025", "Dirk")


def test_the_page_follows_a_merge_a_deletion_and_an_undone_import(client, series):
    season = add_past_season(series, 2023, "Ana Ben")
    assert table(client, series)["Anna"][0] == 11
    merge_members(member=member_named(series, "Anna"), duplicate=member_named(series, "Ana"))
    assert table(client, series)["Anna"][0] == 13
    season.delete()
    assert table(client, series)["Anna"][0] == 11
    delete_account(user=member_named(series, "Anna").user)
    assert "Anna" not in client.get(series.get_absolute_url()).text


def test_a_path_lists_every_season_and_links_to_its_table(client, series):
    _, coming = add_season(series, 2026, "Cleo Anna Ben", "Dirk Emil Finn")
    response = client.get(path_url(series, "Dirk"))
    path = [(s.season.name, s.step.line.division, s.step.merit) for s in response.context["path"]]
    assert path == [("2025", 1, 4), ("2024", 2, 3)]
    for linked in coming, League.objects.get(name="2025/1"):
        assert linked.get_absolute_url() in response.text
    own_page = reverse("leagues:player", args=[member_named(series, "Dirk").user.public_id])
    assert client.get(own_page).text.count(path_url(series, "Dirk")) == 1


def test_a_member_who_never_played_has_no_path(client, series):
    assert client.get(path_url(series, "Olga")).status_code == 404


def test_only_members_see_a_private_series(client, series):
    Club.objects.update(is_public=False)
    paths = series.get_absolute_url(), path_url(series, "Anna")
    assert {client.get(path).status_code for path in paths} == {404}
    client.force_login(organiser_of(series.club))
    assert {client.get(path).status_code for path in paths} == {200}


def test_a_long_table_is_paged_and_searched_and_keeps_ones_own_row(client):
    series = public_series()
    add_past_season(series, 2020, " ".join(f"P{n}" for n in range(53)))
    client.force_login(member_named(series, "P7").user)
    assert list(table(client, series, page=2)) == ["P7", "P50", "P51", "P52"]
    assert list(table(client, series, name="p33")) == ["P7", "P33"]


def test_more_seasons_make_no_more_queries_and_no_longer_path(client, series):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(series.get_absolute_url())
            client.get(path_url(series, "Anna"))
        return len(made)

    few = queries()
    for year in range(1994, 2024):
        add_past_season(series, year, *(("Anna", "Ben") if year % 2 else ("Ben", "Anna")))
    finish(*add_season(series, 2026, "Cleo Anna Ben", "Dirk Emil Finn"))
    assert queries() == few
    assert table(client, series)["Anna"][1] == [1, 2, 1, 2, 1]
