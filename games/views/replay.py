"""Looking back: a finished round move by move, and the match's record."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from accounts.guests import viewer
from core.shortcuts import HtmxRequest
from games.models import Match, Round
from games.selectors.replay import frame_of, names_at, record_of, replays_around, round_to_replay
from games.selectors.reviews import Reviewed, Status, review_of, variation_of
from games.services.reviews import order_review
from games.views.shortcuts import visible_match


@never_cache
@require_safe
def replay(
    request: HtmxRequest, match_id: UUID, number: int, deal: int | None = None
) -> HttpResponse:
    """Rounds count from 1 in addresses, as they do on the score sheet."""
    match = visible_match(request, match_id)
    round_ = round_to_replay(match, number, deal)
    if round_ is None:
        raise Http404
    order_review(round_=round_)
    review = review_of(round_)
    if request.htmx.target == "review":
        return _review_once_made(request, match, review)
    frame = frame_of(round_, _step_to_show(request, round_, review))
    moment = review.at(frame.step) if review else None
    show = request.GET.get("show", "")
    variation = variation_of(round_, moment.mark, show) if moment else None
    user = viewer(request)
    context = {
        "match": match,
        "number": number,
        "deal": match.rounds.filter(number=round_.number, pk__lte=round_.pk).count(),
        "standing": round_.standing,
        "is_seated": user is not None and match.seats.filter(player=user).exists(),
        "finished": round_.is_over,
        "names": names_at(match),
        "frame": frame,
        "review": review,
        "moment": moment,
        "variation": variation,
        "show": show if variation else "",
    }
    if request.htmx:
        return render(request, "games/replay.html#frame", context)
    context["earlier"], context["later"] = replays_around(round_)
    return render(request, "games/replay.html", context)


def _step_to_show(request: HttpRequest, round_: Round, review: Reviewed | None) -> int:
    """The move asked for, or else the first, before which a board may be empty.

    Whoever asks only for the review gets its first marked move, or else the end.
    """
    if "review" in request.GET and "move" not in request.GET:
        marked = [moment.mark.step for moment in review.moments] if review else []
        return min(marked) if marked else round_.moves.count()
    try:
        return int(request.GET.get("move", 1))
    except ValueError:
        return 1


def _review_once_made(request: HttpRequest, match: Match, review: Reviewed | None) -> HttpResponse:
    if review and review.status is Status.PENDING:
        return HttpResponse(status=204)
    response = render(request, "games/replay/review.html", {"match": match, "review": review})
    return trigger_client_event(response, "reviewed")


@never_cache
@require_safe
def record(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match = visible_match(request, match_id)
    name = f"{match.game}-{match.created_at:%Y-%m-%d}-{match.id.hex[:8]}.json"
    return JsonResponse(
        record_of(match),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
