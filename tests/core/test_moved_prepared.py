"""The released functions of `accounts.prepared`, against what the ORM does."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import CharField, Q, UUIDField
from django.utils import timezone

from core.moved import prepared
from games.models import Match, Move, Seat
from tests.support.matches import at_once, fresh, play, started_match

pytestmark = pytest.mark.django_db


def seats(match_id, name):
    either = Q(player__name=name) | Q(player=None, match=match_id)
    return Seat.objects.filter(either, match=match_id).select_related("player", "match__host")


prepared_seats = prepared.select(UUIDField(), CharField())(seats)


def values(row):
    return row and {name: value for name, value in vars(row).items() if name != "_state"}


def new_move(match, **changes):
    fields = {"number": 99, "version": 99, "action": "100% 'so'", "source": Move.Source.BOT}
    links = {"match": match, "round": match.round, "seat": match.seats.first()}
    return Move(at=timezone.now(), **fields | links | changes)


@pytest.mark.parametrize(("name", "count"), [("Anna", 2), ("Cleo", 1), ("%s' OR ''='", 1)])
def test_a_select_gives_the_orms_rows_with_their_relations(name, count, django_assert_num_queries):
    match, _ = (started_match("Anna", Seat.Bot.EASY, "Ben") for _ in range(2))

    def read(rows):
        return [list(map(values, (row, row.player, row.match, row.match.host))) for row in rows]

    with django_assert_num_queries(1):
        found = read(prepared_seats.all(match.pk, name))
    assert len(found) == count
    assert found == read(seats(match.pk, name))


def test_a_select_that_finds_nothing_raises_the_models_error():
    with pytest.raises(Seat.DoesNotExist):
        prepared_seats.get(uuid4(), "Anna")


@pytest.mark.django_db(transaction=True)
def test_each_thread_selects_on_its_own_connection():
    match = started_match()
    calls = [lambda name=name: prepared_seats.get(match.pk, name) for name in ("Anna", "Ben")]
    assert [seat.position for seat in at_once(*calls)] == [0, 1]


def test_an_insert_stores_the_row_and_gives_it_its_key():
    move = new_move(started_match())
    prepared.insert(move)
    assert values(Move.objects.get()) == values(move)
    with pytest.raises(TypeError, match="only ever added"):
        move.save()


def test_an_insert_learns_its_key_from_an_sqlite_that_returns_none(monkeypatch):
    move = new_move(started_match())
    if connection.vendor == "sqlite":
        monkeypatch.setattr(connection.features, "can_return_columns_from_insert", False)
    prepared.insert(move)
    assert move.pk == Move.objects.get().pk


def test_an_insert_that_breaks_a_constraint_raises_djangos_error():
    match = started_match()
    made = play(match)
    with pytest.raises(IntegrityError), transaction.atomic():
        prepared.insert(new_move(match, version=made.version))


def test_an_update_stores_the_named_fields_of_one_row():
    match, other = started_match(), started_match()
    before = values(fresh(other))
    changes = {"clock_left": timedelta(seconds=1.5), "clock_holds": ["pause"], "deadline": None}
    expected = values(fresh(match)) | changes
    vars(match).update(changes, occasion="not named")

    prepared.update(match, list(changes))
    prepared.update(match, [])

    assert values(Match.objects.get(pk=match.pk)) == expected
    assert values(fresh(other)) == before
