from uuid import uuid4

import pytest
from django.db import connection
from psycopg import Connection, OperationalError

pytestmark = [pytest.mark.postgres, pytest.mark.django_db]


@pytest.fixture
def own():
    """A second pool on the test database, whose connections can be told by their name."""
    own = connection.copy(alias=uuid4().hex)
    own.settings_dict["OPTIONS"]["application_name"] = own.alias
    yield own
    own.close()
    own.close_pool()


def test_the_first_query_after_a_restart_succeeds_however_many_connections_died(own):
    own.settings_dict["OPTIONS"]["pool"]["min_size"] = 8
    own.pool.open(wait=True)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE application_name = %s",
            [own.alias],
        )
        assert cursor.rowcount == 8
    with own.cursor() as cursor:
        cursor.execute("SELECT 1")
        assert cursor.fetchone() == (1,)


def test_a_waiting_request_is_served_after_the_pool_has_given_up_once(own):
    refusals = [OperationalError("The database is starting up.")] * 5

    class Reluctant(Connection):
        @classmethod
        def connect(cls, *args, **kwargs):
            if refusals:
                raise refusals.pop()
            return super().connect(*args, **kwargs)

    own.settings_dict["OPTIONS"]["pool"] |= {"connection_class": Reluctant, "reconnect_timeout": 0}
    own.ensure_connection()
    assert own.is_usable()
    assert not refusals
