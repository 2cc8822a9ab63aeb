"""Errors that services raise. A refusal changes nothing, and its message is fit to be shown."""

from django_stubs_ext import StrOrPromise


class Refused(Exception):
    def __init__(self, message: StrOrPromise) -> None:
        super().__init__(message)
        self.message = str(message)


class ActionRefused(Refused):
    """The action is malformed, or breaks a rule of the game."""


class Conflict(Refused):
    """Things are not as the caller believed: say, a match has moved on, filled up or ended."""


class LimitReached(Refused):
    """The request would go past one of the stated limits."""
