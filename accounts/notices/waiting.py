"""What waits for a person. It is read from how things stand, so it is never out of date."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import User


class Need(StrEnum):
    """Where no time tells two apart, the earlier here is the more urgent."""

    TURN = "turn"
    PROPOSAL = "proposal"
    INVITATION = "invitation"
    CHECK_IN = "check_in"
    TABLE = "table"
    DISPUTE = "dispute"
    ORGANISE = "organise"


class Waiting(NamedTuple):
    kind: Need
    url: str
    title: str
    text: str = ""
    match_id: UUID | None = None
    due: datetime | None = None
    #: Whether others are sitting there and waiting, though no clock runs.
    is_now: bool = False


#: One of the functions that the hook `WAITING_SOURCES` names.
Source = Callable[[User], Iterable[Waiting]]


def waiting_for(
    user: User, *, known: Mapping[Source, Iterable[Waiting]] | None = None
) -> list[Waiting]:
    """The most urgent first. A source whose answer is `known` already is not asked."""
    now = timezone.now()
    found: list[Waiting] = []
    for source in map(import_string, settings.WAITING_SOURCES):
        found += known[source] if known and source in known else source(user)
    to_move = {each.match_id for each in found if each.kind is Need.TURN}
    found = [each for each in found if each.kind is not Need.TABLE or each.match_id not in to_move]

    def urgency(each: Waiting) -> tuple[bool, datetime, int]:
        return not (each.due or each.is_now), each.due or now, list(Need).index(each.kind)

    return sorted(found, key=urgency)
