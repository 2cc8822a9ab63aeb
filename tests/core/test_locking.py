"""Every lock saves in the same way."""

from contextlib import suppress

import pytest

from core.locking import saving_changes
from games.models import Match
from games.services.locking import locked_match
from leagues.services.clubs import locked_club
from leagues.services.locking import locked_league, locked_matchday, locked_table
from leagues.services.members import locked_member
from tests.support.leagues import make_league
from tests.support.matches import fresh, started_match

pytestmark = pytest.mark.django_db


def test_an_edit_inside_a_json_field_is_saved():
    match = started_match()

    with locked_match(match.id) as locked:
        locked.match.equipment["note"] = "kept"

    assert fresh(match).equipment == {"note": "kept"}


def test_fields_that_the_block_left_alone_keep_what_was_written_meanwhile():
    match = started_match()

    with saving_changes(match):
        match.occasion = "Autumn"
        Match.objects.update(occasion_path="/autumn/")

    assert (fresh(match).occasion, fresh(match).occasion_path) == ("Autumn", "/autumn/")


def test_a_block_that_raises_saves_nothing():
    match = started_match()

    with suppress(KeyError), saving_changes(match):
        match.occasion = "Autumn"
        raise KeyError

    assert fresh(match).occasion == ""


def test_each_lock_of_a_club_saves_the_row_that_it_hands_out():
    league = make_league(2)
    matchday, member = league.matchdays.first(), league.club.members.first()
    table = matchday.tables.create(number=1)
    changes = [
        (league.club, locked_club(league.club_id), "name", "Renamed"),
        (member, locked_member(member), "name", "Renamed"),
        (league, locked_league(league.id), "name", "Renamed"),
        (matchday, locked_matchday(matchday), "in_person", False),
        (table, locked_table(table), "in_person", True),
    ]

    for row, lock, field, value in changes:
        assert getattr(row, field) != value
        with lock as locked:
            setattr(locked, field, value)
        row.refresh_from_db()

        assert getattr(row, field) == value
