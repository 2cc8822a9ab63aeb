"""What `accounts.prepared` offered, over the plain ORM."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Select(Generic[M]):
    def __init__(self, build: Callable[..., QuerySet[M]], kinds: object = ()) -> None:
        self.build = build

    def all(self, *arguments: object) -> list[M]:
        return list(self.build(*arguments))

    def get(self, *arguments: object) -> M:
        return self.build(*arguments)[:1].get()


def select(*kinds: object) -> type[Select[Any]]:
    """Decorates a function that builds a queryset."""
    return Select


def insert(row: Model) -> None:
    row.save(force_insert=True)


def update(row: Model, names: Sequence[str]) -> None:
    values = {name: getattr(row, name) for name in names}
    type(row)._default_manager.filter(pk=row.pk).update(**values)


def cursor_of(connection: BaseDatabaseWrapper) -> CursorWrapper:
    return connection.cursor()
