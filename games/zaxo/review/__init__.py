"""From the states of a round to the moves that are worth a second look."""

from games.zaxo.review.reviewer import review

__all__ = ["review"]
