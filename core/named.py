"""Names in the database, which sorts and finds them as `core.names` does."""

from typing import Any, cast

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.functions import Replace
from django.db.models.lookups import Contains

from core.names import fold


class FoldedField(models.TextField[str, str]):
    """Holds `fold` of the field `source`, to order by and to search in.

    Each database has its own idea of case, accents and the alphabet, and PostgreSQL's depends on
    its locale. This leaves them nothing to do but compare bytes.

    Any value that it is given is folded, so a filter or an `update()` hands it a name as it is.
    """

    def __init__(self, source: str, **kwargs: Any) -> None:
        self.source = source
        kwargs.update(blank=True, editable=False)
        super().__init__(**kwargs)

    def deconstruct(self) -> Any:
        name, path, args, kwargs = super().deconstruct()
        del kwargs["blank"], kwargs["editable"]
        return name, path, args, kwargs | {"source": self.source}

    def db_parameters(self, connection: BaseDatabaseWrapper) -> Any:
        collation = "C" if connection.vendor == "postgresql" else None
        return {**super().db_parameters(connection), "collation": collation}

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        folded = fold(getattr(model_instance, self.source))
        setattr(model_instance, self.attname, folded)
        return folded

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else fold(value)


@FoldedField.register_lookup
class Holds(models.Lookup[str]):
    """`core.names.is_found` in SQL: `filter(folded_name__holds="yilmaz, Ömer")`."""

    lookup_name = "holds"

    def as_sql(self, compiler: Any, connection: BaseDatabaseWrapper) -> Any:
        letters = Replace(self.lhs, models.Value(" "), output_field=models.TextField())
        words = [compiler.compile(Contains(letters, word)) for word in self.rhs.split(" ")]
        condition = " AND ".join(sql for sql, _ in words)
        return f"({condition})", [param for _, params in words for param in params]


class Named(models.Model):
    """A model with a `name`. Only `update()` and `bulk_update()` must set `folded_name` too."""

    folded_name = FoldedField("name")

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if "name" in (fields := list(kwargs.get("update_fields") or [])):
            kwargs["update_fields"] = [*fields, "folded_name"]
        super().save(*args, **kwargs)


def refold(model: type[models.Model], field: str = "folded_name") -> None:
    """For a migration that adds a `FoldedField`, or follows a change to `fold`."""
    source = cast(FoldedField, model._meta.get_field(field)).source
    rows = model._base_manager.exclude(**{source: ""}).values_list("pk", source)
    folded = [model(pk=pk, **{field: fold(text)}) for pk, text in rows]
    model._base_manager.bulk_update(folded, [field], batch_size=200)
