import re
from pathlib import Path

import pytest
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
from django.utils.safestring import SafeString

from core.cached_includes import render_part

GUEST = '{% load cached %}{% cached_include "games/table/guest.html" name=shown %}'


def render(source, **context):
    return Template(source).render(Context(context))


def test_a_part_is_rendered_once_for_each_value_and_language():
    render_part.cache_clear()

    english = [render(GUEST, shown=name) for name in ("Anna", "Ben", "Anna")]
    with translation.override("de"):
        german = render(GUEST, shown="Anna")

    assert english[0] == english[2] == english[1].replace("Ben", "Anna") != german
    assert render_part.cache_info().misses == 3


def test_a_part_sees_nothing_that_is_not_in_its_key():
    source = '{% load cached %}{% cached_include "games/table/guest.html" %}'

    assert "Anna" not in render(source, name="Anna")


def test_text_is_escaped_after_the_same_text_was_rendered_as_safe():
    assert "<i>" in render(GUEST, shown=SafeString("<i>"))
    assert "<i>" not in render(GUEST, shown="<i>")


def test_a_value_that_could_change_is_refused():
    with pytest.raises(TypeError, match="unhashable"):
        render(GUEST, shown=["Anna"])


def test_each_item_gets_its_own_part():
    source = '{% load cached %}{% cached_each "games/table/guest.html" "name" names %}'

    assert render(source, names=["A", "B"]) == render(GUEST, shown="A") + render(GUEST, shown="B")


def test_no_cached_part_asks_for_what_belongs_to_one_request():
    folder = Path(settings.TEMPLATES[0]["DIRS"][0])
    sources = {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.html")}
    parts = re.findall(r'{% cached_\w+ "(.+?)"', "".join(sources.values()))
    assert "games/zaxo/tile.html" in parts

    for part in parts:
        parts += re.findall(r'{% include "(.+?)"', sources[part])
        tags = " ".join(re.findall(r"{[{%].*?[%}]}", sources[part]))
        code = re.sub(r"([\"']).*?\1", "", tags)
        assert not re.search(r"\b(request|user|csrf_token|now)\b|\btable\.", code), part
