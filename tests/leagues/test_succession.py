from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leagues.limits import MAX_TITLE_LENGTH
from leagues.succession import next_name, usual_start

BERLIN = ZoneInfo("Europe/Berlin")
TUESDAY = datetime(2027, 3, 2, 19, 30, tzinfo=BERLIN)


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("2027", "2028"),
        ("Season 3", "Season 4"),
        ("Season 99", "Season 100"),
        ("S09", "S10"),
        ("9. Saison", "10. Saison"),
        ("2026/27", "2027/28"),
        ("Winter 2026\N{EN DASH}2027", "Winter 2027\N{EN DASH}2028"),
        ("26/27", "27/28"),
        ("1998/99", "1999/00"),
        ("1999/00", "2000/01"),
        ("2027-01", "2027-02"),
        ("2027/1", "2027/2"),
        ("Season 3 (2026/27)", "Season 4 (2026/27)"),
        ("Winter league", "Winter league 2"),
        ("Winter league 2", "Winter league 3"),
    ],
)
def test_a_seasons_name_counts_on(name, following):
    assert next_name(name) == following


@given(
    st.text("ab 0129/-", min_size=1, max_size=MAX_TITLE_LENGTH)
    | st.sampled_from(["x" * 80, "9" * 80])
)
def test_the_next_name_is_another_and_fits(name):
    assert name != next_name(name)
    assert len(next_name(name)) <= MAX_TITLE_LENGTH


def test_the_local_time_is_kept_when_the_clocks_change():
    start = usual_start([TUESDAY], BERLIN, earliest=date(2027, 3, 30))
    assert start == datetime(2027, 3, 30, 19, 30, tzinfo=BERLIN)


def test_a_matchday_that_was_moved_does_not_change_the_usual_day():
    dates = [TUESDAY + timedelta(days=days) for days in (2, 7, 14)]
    assert usual_start(dates, BERLIN, earliest=date(2027, 3, 17)) == TUESDAY + timedelta(days=21)
