"""Template tags that render a part of a page once for each set of values.

The part sees only the values that it is given, and they are the cache's key, with the language.
So a reader gets just what would have been rendered for them, and nothing goes stale. Give it
immutable values: no model, which compares by its key alone, and no time, whose zone is not in
the key.
"""

import re
from collections.abc import Hashable, Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

#: A table in play uses about a hundred, most of them well under a kilobyte.
MAX_PARTS = 10_000
INDENTATION = re.compile(r"\n[ \n]+")

register = template.Library()


@register.simple_tag
def cached_include(template_name: str, **values: Hashable) -> SafeString:
    """Like `{% include template_name with … only %}`."""
    return render_part(template_name, get_language(), **values)


@register.simple_tag
def cached_each(
    template_name: str, name: str, items: Iterable[Hashable], **values: Hashable
) -> SafeString:
    """The same for each of the items in turn, which the part knows by `name`."""
    language = get_language()
    parts = [render_part(template_name, language, **{name: item}, **values) for item in items]
    return SafeString("".join(parts))


# Typed, since a string equals the same string marked as safe.
@lru_cache(maxsize=MAX_PARTS, typed=True)
def render_part(template_name: str, language: str, /, **values: Hashable) -> SafeString:
    return SafeString(INDENTATION.sub("\n", render_to_string(template_name, values)))
