"""Tags for the pages that every game shares."""

from datetime import datetime, timedelta

import segno
from django import template
from django.conf import settings
from django.utils.formats import date_format
from django.utils.module_loading import import_string

from core.durations import in_words
from core.shortcuts import shared_link
from games.wording import points, signed

register = template.Library()
register.filter(in_words)
register.filter(points)
register.filter(signed)
register.simple_tag(shared_link)


@register.filter
def own_template(game: str, name: str) -> str:
    """The path of a template that each game supplies for itself."""
    return f"games/{game}/{name}.html"


@register.filter
def translate_occasion(stored: str) -> str:
    words: str = import_string(settings.TRANSLATE_OCCASION)(stored)
    return words


@register.filter
def milliseconds(duration: timedelta) -> str:
    return str(duration // timedelta(milliseconds=1))


@register.filter(expects_localtime=True)
def day_in_words(moment: datetime) -> str:
    """Such as "Sunday, 27 December"."""
    return f"{date_format(moment, 'l')}, {date_format(moment, 'MONTH_DAY_FORMAT')}"


@register.filter(expects_localtime=True)
def moment_in_words(moment: datetime) -> str:
    return f"{day_in_words(moment)}, {date_format(moment, 'TIME_FORMAT')}"


@register.filter
def qr_code(text: str) -> str:
    return segno.make_qr(text).svg_data_uri(omitsize=True, border=3, light="#fff")
