"""The lobby's offers. A host's equal ones make one row."""

from collections import defaultdict
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.module_loading import import_string

from accounts.blocks import kept_apart_from
from accounts.models import User
from games.models import Match, Seat
from games.selectors.access import admits
from games.selectors.matches import with_seats
from games.selectors.seeks import terms_of

#: So many of the latest are read, and make at most `MAX_ROWS`.
MAX_READ = 300
MAX_ROWS = 50


class Offer(NamedTuple):
    #: The oldest of them.
    match: Match
    copies: int
    #: The host's, if it is public.
    rating: int | None
    is_own: bool
    admits_viewer: bool


def offers_among(matches: QuerySet[Match], viewer: User | None) -> list[Offer]:
    if viewer:
        apart = kept_apart_from(viewer)
        seated = Seat.objects.filter(match=OuterRef("pk"), player__in=apart)
        matches = matches.filter(~Exists(seated)).exclude(host__in=apart)
    equal = defaultdict(list)
    for match in with_seats(matches)[:MAX_READ]:
        holders = sorted((seat.player_id or 0, seat.bot) for seat in match.seats.all())
        terms = terms_of(match), match.timeout_limit, match.accounts_only
        equal[match.host_id, terms, tuple(holders)].append(match)
    rows = [(copies[-1], len(copies)) for copies in list(equal.values())[:MAX_ROWS]]
    rate = import_string(settings.PUBLIC_RATINGS)
    ratings = {
        game: rate(game, [match.host_id for match, _ in rows if match.game == game])
        for game in {match.game for match, _ in rows}
    }
    return [
        Offer(
            match,
            copies,
            ratings[match.game].get(match.host_id),
            viewer is not None and any(seat.player_id == viewer.pk for seat in match.seats.all()),
            admits(match, viewer),
        )
        for match, copies in rows
    ]
