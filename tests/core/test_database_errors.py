import sqlite3

import pytest
from django.db import OperationalError, connection, transaction
from django.urls import reverse
from django.utils import timezone

from core.database_errors import is_outage
from core.sweeping import sweep
from leagues.models import Ladder
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db

TOO_WIDE = "SELECT " + ", ".join(["1"] * 40_000)


def failure_of(statement):
    with pytest.raises(OperationalError) as failure, transaction.atomic():
        connection.cursor().execute(statement)
    return failure.value


def test_a_statement_beyond_the_databases_limits_is_no_outage():
    assert not is_outage(failure_of(TOO_WIDE))


def test_a_full_database_is_an_outage_also_when_the_rollback_fails():
    full = sqlite3.connect(":memory:", isolation_level=None)
    full.executescript("PRAGMA max_page_count = 3; CREATE TABLE t (x); BEGIN; SAVEPOINT s")

    def write():
        try:
            with connection.wrap_database_errors:
                full.execute("INSERT INTO t VALUES (zeroblob(100000))")
        except OperationalError:
            with connection.wrap_database_errors:
                full.execute("ROLLBACK TO s")

    if connection.vendor == "sqlite":
        with pytest.raises(OperationalError, match="no such savepoint") as failure:
            write()
        error = failure.value
    else:
        error = failure_of("DO 'BEGIN RAISE disk_full; END'")
    full.close()
    assert is_outage(error)


def test_a_row_whose_statement_is_refused_holds_up_no_other(caplog):
    now = timezone.now()
    Ladder.objects.bulk_create(Ladder(game=game, due=now) for game in ("chaos", "zaxo"))

    @transaction.atomic
    def work(ladder):
        if ladder.game == "chaos":
            connection.cursor().execute(TOO_WIDE)
        ladder.delete()

    sweep(Ladder.objects.all(), work)
    assert Ladder.objects.get().due > timezone.now()
    assert "chaos failed" in caplog.text


def test_a_page_whose_statement_is_refused_is_a_fault(client):
    client.force_login(make_user())
    client.raise_request_exception = False
    error = failure_of(TOO_WIDE)

    def refuse(*args):
        raise error

    with connection.execute_wrapper(refuse):
        assert client.get(reverse("games:home")).status_code == 500
