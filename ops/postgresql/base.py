"""Django's PostgreSQL backend, with a pool that gets over a restart."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """On finding one dead connection, weed out all the others.

        With CONN_HEALTH_CHECKS the pool would try them one by one, and sleep 1, 2, 4… seconds
        between them, while other processes are back and clocks run.
        """
        connection = super().get_new_connection(conn_params)
        if self.pool:
            try:
                ConnectionPool.check_connection(connection)
            except OperationalError:
                self.pool.putconn(connection)
                self.pool.check()
                return super().get_new_connection(conn_params)
        return connection
