"""Whether a dispute is open, against its rulings."""

from collections.abc import Iterator

from games.models import Match
from leagues.disputes.models import Dispute
from leagues.disputes.selectors.decisions import is_decided
from ops.verify.checks import Check


def _compare(dispute: Dispute) -> Iterator[str]:
    decided = is_decided(dispute)
    if dispute.is_open and decided:
        yield "It is stored as open, but a ruling has decided it."
    elif not dispute.is_open and not decided:
        yield "It is stored as decided, but no ruling on it stands."


def _repair(dispute: Dispute) -> None:
    dispute.is_open = not is_decided(dispute)
    dispute.save(update_fields=["is_open"])


DISPUTES = Check[Dispute](
    title="Disputes",
    model=Dispute,
    name=lambda dispute: f"Dispute {dispute.pk}",
    compare=_compare,
    repair=_repair,
    guard=lambda dispute: Match.objects.filter(pk=dispute.match_id),
)
