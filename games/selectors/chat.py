"""What one viewer gets of a table's chat. Whoever may watch may read it; only seats write."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import Block, User
from games import limits
from games.models import Match, Message, Seat


@dataclass(frozen=True)
class Chat:
    match: Match
    you: Seat | None
    #: The seats of the other people, whom the viewer can mute.
    others: list[Seat]
    muted: set[int]
    is_open: bool
    viewer: User | None = None

    @property
    def may_write(self) -> bool:
        return self.is_open and self.you is not None

    def messages(self, latest: int | None = None) -> list[Message]:
        heard = self.match.messages.exclude(author__in=self.muted)
        if self.viewer:
            # What a blocker wrote before stays, or its vanishing would give the block away.
            since = Block.objects.filter(
                blocker=OuterRef("author"), blocked=self.viewer, created_at__lte=OuterRef("at")
            )
            heard = heard.exclude(author__in=self.viewer.blocks.values("blocked")).filter(
                ~Exists(since)
            )
        return list(heard.reverse()[:latest])[::-1]


def chat_is_open(match: Match) -> bool:
    grace = timedelta(hours=limits.CHAT_OPEN_HOURS)
    return match.finished_at is None or timezone.now() < match.finished_at + grace


def chat_for(*, match: Match, viewer: User | None) -> Chat:
    people = list(match.seats.exclude(player=None).select_related("player"))
    you = next((seat for seat in people if seat.player == viewer), None)
    mutes = match.mutes.filter(reader=viewer) if you else match.mutes.none()
    return Chat(
        match=match,
        you=you,
        others=[seat for seat in people if you and seat != you],
        muted=set(mutes.values_list("author", flat=True)),
        is_open=chat_is_open(match),
        viewer=viewer,
    )
