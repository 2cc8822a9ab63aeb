"""Making, finding and leaving matches. Docstrings here are the text of the OpenAPI page."""

from uuid import UUID

from ninja import Query, Router, Status

from accounts.notices.waiting import waiting_for
from games import limits
from games.api import rate_limits
from games.api.auth import ApiRequest
from games.api.bodies import Listing, NewMatch
from games.api.play import read_match
from games.api.responses import (
    Caller,
    Match,
    MatchList,
    WaitingItem,
    WaitingList,
    or_errors,
    summary_of,
)
from games.selectors.matches import finished_matches_of, open_matches_of
from games.services import matches, seats
from games.views.shortcuts import hosted_match, own_seat, visible_match

#: One page holds all of a player's unfinished matches.
PAGE_SIZE = limits.MAX_OPEN_MATCHES

router = Router(tags=["Matches"])


@router.get("/me", response={200: Caller, **or_errors()})
def who_am_i(request: ApiRequest) -> Caller:
    return Caller(username=request.user.username, name=request.user.name)


@router.get("/me/waiting", response={200: WaitingList, **or_errors()})
def list_waiting(request: ApiRequest) -> WaitingList:
    """All that waits for you, as the home page lists it."""
    return WaitingList(
        waiting=[WaitingItem.model_validate(each) for each in waiting_for(request.user)]
    )


@router.get("/matches", response={200: MatchList, **or_errors(422)})
def list_matches(request: ApiRequest, query: Query[Listing]) -> MatchList:
    """The matches in which you play, or those that you have finished. The latest come first."""
    user = request.user
    if query.finished:
        found = finished_matches_of(user)
    else:
        found = open_matches_of(user).order_by("-created_at")
    start = (query.page - 1) * PAGE_SIZE
    rows = list(found.prefetch_related("seats")[start : start + PAGE_SIZE + 1])
    return MatchList(
        matches=[summary_of(match, user) for match in rows[:PAGE_SIZE]], more=len(rows) > PAGE_SIZE
    )


@router.post("/matches", response={201: Match, **or_errors(400, 409, 413, 422)})
def create_match(request: ApiRequest, body: NewMatch) -> Status[Match]:
    """It is dealt as soon as its seats are full. Others join with its `id`, or at its `url`."""
    user = request.user
    rate_limits.NEW_MATCHES.spend(user.pk)
    match = matches.create_match(
        host=user, terms=body.terms(), holders=body.holders(user), always_ready=True
    )
    return Status(201, read_match(request, match.id))


@router.post("/matches/{match_id}/join", response={200: Match, **or_errors(404, 409)})
def join(request: ApiRequest, match_id: UUID) -> Match:
    """Take the first open seat, or keep the one that you have. It counts as ready from now on."""
    match = visible_match(request, match_id)
    seats.join(match_id=match.id, player=request.user, always_ready=True)
    return read_match(request, match_id)


@router.post("/matches/{match_id}/leave", response={200: Match, **or_errors(403, 404, 409)})
def leave(request: ApiRequest, match_id: UUID) -> Match:
    """Give up your seat before the match starts."""
    seats.vacate(seat=own_seat(request, match_id))
    return read_match(request, match_id)


@router.post("/matches/{match_id}/call-off", response={200: Match, **or_errors(403, 404, 409)})
def call_off(request: ApiRequest, match_id: UUID) -> Match:
    """End a match of your own making before it starts."""
    matches.call_off(match_id=hosted_match(request, match_id).id)
    return read_match(request, match_id)
