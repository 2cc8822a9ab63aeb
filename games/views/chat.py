"""The chat is fetched apart from the table, so that neither redraws the other."""

from uuid import UUID
from zlib import crc32

from django.db.models import Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import viewer
from core.refusals import Refused
from core.shortcuts import HtmxRequest
from games.forms import MessageForm
from games.models import Match, Seat
from games.selectors.chat import Chat, chat_for
from games.services.chat import say, set_muted
from games.views.shortcuts import check_visible, own_seat

#: The table shows so many messages, and links to a page with all of them.
LATEST = 100


@never_cache
@require_safe
def chat(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    chat = chat_for(match=get_object_or_404(Match, pk=match_id), viewer=viewer(request))
    check_visible(request, chat.match, is_seated=chat.you is not None)
    if not request.htmx:
        return render(request, "games/chat/chat.html", {"chat": chat, "said": chat.messages()})
    stamp = _stamp(chat)
    if request.GET.get("heard") == stamp:
        return HttpResponse(status=204)
    said = chat.messages(LATEST)
    context = {"chat": chat, "said": said, "stamp": stamp, "is_cut": len(said) == LATEST}
    return render(request, "games/chat/chat.html#log", context)


@require_POST
def send(request: HtmxRequest, match_id: UUID) -> HttpResponse:
    seat = own_seat(request, match_id)
    form = MessageForm(request.POST)
    if not form.is_valid():
        return _refuse(str(form.errors["text"][0]))
    try:
        say(seat=seat, **form.cleaned_data)
    except Refused as refusal:
        return _refuse(refusal.message)
    return HttpResponse(status=204)


@require_POST
def mute(request: HtmxRequest, match_id: UUID, position: int, muted: bool) -> HttpResponse:
    seat = own_seat(request, match_id)
    other = get_object_or_404(Seat, match=match_id, position=position)
    try:
        set_muted(seat=seat, other=other, muted=muted)
    except Refused as refusal:
        return _refuse(refusal.message)
    return HttpResponse(status=204)


def _refuse(sentence: str) -> HttpResponse:
    """200, since htmx would log any error status as a fault of the page."""
    return HttpResponse(sentence, content_type="text/plain; charset=utf-8")


def _stamp(chat: Chat) -> str:
    """All that the rendered messages depend on. A page that is up to date is not sent them."""
    alike = chat.match.messages.values_list("name", "is_hidden").order_by("name", "is_hidden")
    said = crc32(repr(list(alike.annotate(Sum("pk")))).encode())
    others = [(seat.position, seat.player_id in chat.muted) for seat in chat.others]
    return f"{said}:{chat.you is not None}:{chat.is_open}:{others}"
