import pytest

from games.selectors.results import round_scores
from leagues.models import Post
from leagues.services import draws
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, make_league, open_matchday, tick
from tests.support.matchdays import organiser
from tests.support.matches import fresh

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    return make_league(["Zoe", "Ärne", "bert", "Cem"], table_size=2, agreed_rounds=2)


def enter(league, table, *rounds, version=None, **data):
    typed = {
        f"round{number}-seat{seat}": score
        for number, scores in enumerate(rounds, start=1)
        for seat, score in enumerate(scores, start=1)
    }
    version = fresh(table.match).log_length if version is None else version
    return organiser(league).post("scores", table.pk, version=version, **typed, **data)


def test_only_a_published_draw_is_printed(league):
    olga = organiser(league)
    tick(league, 1)
    draws.draw(matchday=day(league, 1))
    assert "Publish the draw before" in olga.client.get(olga.url("print_sheets"), follow=True).text
    open_matchday(league, 1)
    assert olga.get("print_sheets").text.count('class="blank-sheet"') == 2
    by_name = olga.get("print_seating").text.split("Seating by name")[1]
    names = ["Ärne", "bert", "Cem", "Zoe"]
    assert sorted(names, key=by_name.index) == names


@pytest.mark.parametrize("loss", ["-4", "\N{MINUS SIGN}4", " \N{EN DASH} 4 "])
def test_any_dash_is_a_minus_sign(league, loss):
    table = open_matchday(league, 1).tables.first()
    enter(league, table, ["+30", loss])
    assert round_scores(table.match) == [[30, -4]]


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [
        ([["30", "-2"], ["30", "14"]], "Round 2: Only the winner of a round scores above zero."),
        ([["30", "-2"], ["30", ""]], "Round 2: every player needs a score"),
        ([["", ""], ["30", "-2"]], "Round 1: every player needs a score"),
        ([["30", "-2,5"]], "Type a whole number."),
    ],
)
def test_a_refused_sheet_names_the_cause_and_keeps_what_was_typed(league, rounds, cause):
    table = open_matchday(league, 1).tables.first()
    text = enter(league, table, *rounds).text
    assert cause in text
    assert all(f'value="{score}"' in text for scores in rounds for score in scores if score)
    assert round_scores(table.match) == []


def test_saving_leads_on_to_the_table_that_is_behind_and_at_last_to_the_desk(league):
    first, second = open_matchday(league, 1).tables.all()
    assert enter(league, second, [30, -2]).context["table"] == first
    assert enter(league, first, [30, -2], [0, 0]).context["table"] == second
    assert "Correct the scores" in enter(league, second, [30, -2], [0, 20]).text


@pytest.fixture
def champions_table(league):
    """The season is closed, and the first seat here won it with 60 points to another's 50."""
    table, other = open_matchday(league, 1).tables.all()
    enter(league, table, [30, -2], [30, -4])
    enter(league, other, [30, -2], [20, 0])
    close_season(league=league)
    sweep_leagues()
    return table


def test_a_closed_season_is_corrected_at_once_while_its_champion_stays(league, champions_table):
    page = organiser(league).get("scores", champions_table.pk).text
    assert 'value="\N{MINUS SIGN}4"' in page
    assert "The season is closed." in page
    enter(league, champions_table, [30, -2], [30, -6])
    assert round_scores(champions_table.match) == [[30, -2], [30, -6]]


def test_a_correction_that_changes_the_champion_names_the_new_one_first(league, champions_table):
    sheet = [[30, -2], [-4, 30]]
    heir = str(day(league, 1).tables.last().attendances.first())
    page = enter(league, champions_table, *sheet).text
    assert f"The title goes to {heir}." in page
    assert f'name="warned_of" value="{sheet}"' in page
    sweep_leagues()
    assert round_scores(champions_table.match) == [[30, -2], [30, -4]]
    assert league.posts.first().kind == Post.Kind.CHAMPION

    other = enter(league, champions_table, [30, -2], [-6, 30], warned_of=str(sheet))
    assert "Nothing is saved yet" in other.text
    enter(league, champions_table, *sheet, warned_of=str(sheet))
    sweep_leagues()
    assert league.posts.first().params["champions"] == [heir]


def test_an_impossible_correction_of_a_closed_season_names_its_cause(league, champions_table):
    assert "Only the winner" in enter(league, champions_table, [30, -2], [30, 14]).text


def test_an_empty_sheet_is_not_saved(league):
    text = enter(league, open_matchday(league, 1).tables.first(), ["", ""]).text
    assert "The sheet is empty" in text
    assert "are saved" not in text


@pytest.mark.parametrize(
    ("sheet", "outcome"), [([], "has no result until"), ([[30, -2]], "remaining rounds become")]
)
def test_removing_saved_rounds_asks_first(league, sheet, outcome):
    table = open_matchday(league, 1).tables.first()
    enter(league, table, [30, -2], [30, -4])
    text = enter(league, table, *sheet).text
    assert f"from round {len(sheet) + 1} on" in text
    assert outcome in text
    assert len(round_scores(table.match)) == 2
    enter(league, table, *sheet, warned_of=str(sheet))
    assert round_scores(table.match) == sheet


def test_an_old_page_does_not_overwrite_newer_scores_unasked(league):
    table = open_matchday(league, 1).tables.first()
    old = table.match.log_length
    enter(league, table, [30, -2], [30, -4])
    assert "Other scores were saved" in enter(league, table, [30, -2], version=old).text
    assert round_scores(table.match) == [[30, -2], [30, -4]]
