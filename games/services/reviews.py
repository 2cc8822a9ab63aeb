"""Reviews are ordered as a row, and made by a sweep outside any transaction."""

from dataclasses import asdict

from core.sweeping import claim
from games.models import Review, Round
from games.registry import reviewer_of
from games.selectors.history import moves_of, states_of
from games.thinking import Priority, think

#: Far more than a reviewer's own limit of work takes, since it gives way to every other process.
MAX_SECONDS = 120
MAX_ATTEMPTS = 3


def order_review(*, round_: Round) -> None:
    """Ordering it again changes nothing. A round without moves has nothing to review."""
    if round_.head_id:
        Review.objects.get_or_create(head_id=round_.head_id)


def make_review(review: Review) -> None:
    """If this raises, or the worker dies, the claim runs out and the sweep comes back."""
    row = Review.objects.filter(pk=review.pk)
    if review.attempts >= MAX_ATTEMPTS:
        row.update(due=None)
        return
    if not claim(review):
        return
    round_ = review.head.round
    states = states_of(round_, moves_of(round_, up_to=review.head))
    reviewer = reviewer_of(round_.match.game)
    findings = think(reviewer, states, seconds=MAX_SECONDS, priority=Priority.REVIEW)
    row.update(due=None, marks=list(map(asdict, findings.marks)), complete=findings.complete)
