"""Words that were stored in one language, and are read in another."""

from django.conf import settings
from django.utils import translation


def in_every_language(phrase: object) -> frozenset[str]:
    """All that a lazy translation, or whatever translates its `str`, may have been stored as."""
    wordings = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            wordings.add(str(phrase))
    return frozenset(wordings)
