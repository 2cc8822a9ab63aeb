"""Which results are disputed. `leagues.disputes` builds on leagues, so it answers by a hook."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from leagues.models import League, Matchday, Table


def open_disputes() -> QuerySet[Any]:
    disputes: QuerySet[Any] = import_string(settings.OPEN_DISPUTES)()
    return disputes


def open_disputes_in(league: League) -> QuerySet[Any]:
    """Those about a match that counts."""
    tables = Table.objects.filter(matchday__league=league, matchday__status__in=Matchday.PLAYED)
    return open_disputes().filter(match__in=tables.values("match"))
