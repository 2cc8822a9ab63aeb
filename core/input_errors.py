"""Errors of pure code, such as rules and file readers. Whoever shows one translates it."""

from collections.abc import Callable


def gettext_noop(template: str) -> str:
    """Mark a template for `makemessages` without importing Django."""
    return template


class InputError(Exception):
    """What is wrong with an action or a file, as a marked template and its parameters.

    It never holds a position, since positions are secret.

    >>> str(InputError("Seat %(seat)s is to move.", seat=2))
    'Seat 2 is to move.'
    """

    def __init__(self, template: str, /, **params: str | int) -> None:
        super().__init__(template)
        self.template = template
        self.params = params

    def translated(self, gettext: Callable[[str], str]) -> str:
        return gettext(self.template) % self.params

    def __str__(self) -> str:
        return self.template % self.params


class Malformed(InputError):
    """Text or data that is not what it should be: no action, no deal, no tile set."""


class Illegal(InputError):
    """A well-formed action that breaks a rule."""
