"""How every `locked_…` block saves: the row that it hands out is stored as the block leaves it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, TypeVar

from django.db.models import Model

Row = TypeVar("Row", bound=Model)


@contextmanager
def saving_changes(row: Row) -> Iterator[Row]:
    """Save the fields that the block changes, also by an edit inside a JSON value.

    Other fields are left alone, so a lock taken again within the block keeps what it wrote.
    Nothing is saved if the block raises, or deletes the row.
    """
    before = deepcopy(_values(row))
    yield row
    if row.pk is not None:
        changed = [name for name, value in _values(row).items() if value != before[name]]
        row.save(update_fields=changed)


def _values(row: Model) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
