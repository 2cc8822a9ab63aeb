"""What an organiser may have in mind. A kind fills in the terms left empty, and is not stored."""

from datetime import time
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.models import Match
from leagues.forms.local_time import USUAL_TIME
from leagues.models import League


class Usual(NamedTuple):
    """Each is named after the form's field that it fills."""

    clock_kind: str
    days_apart: int
    agreed_matchdays: int = 6
    #: None is one for each seat of a full table.
    agreed_rounds: int | None = None
    system: str = League.System.MIXER
    time: time = USUAL_TIME


class Kind(NamedTuple):
    title: StrOrPromise
    explanation: StrOrPromise
    usual: Usual


KINDS = {
    "club": Kind(
        _("Club evenings"),
        _("Every week at real tables. You tick who came, and enter the scores."),
        Usual(Match.ClockKind.NONE, days_apart=7),
    ),
    "online": Kind(
        _("Online evenings"),
        _("Every week on this site, all at the same time. It runs by itself."),
        Usual(Match.ClockKind.LIVE, days_apart=7),
    ),
    "correspondence": Kind(
        _("By correspondence"),
        _("A day for each turn. Every match has one round, and all start together."),
        Usual(Match.ClockKind.CORRESPONDENCE, days_apart=0, agreed_rounds=1),
    ),
    "one_day": Kind(
        _("One-day tournament"),
        _("The next draw follows when the last score is in. In person, or online if you like."),
        Usual(
            Match.ClockKind.NONE,
            days_apart=0,
            agreed_matchdays=3,
            system=League.System.SWISS,
            time=time(10),
        ),
    ),
}


def kind_choices() -> list[tuple[str, str]]:
    label = '<span><b>{}</b> <span class="helptext">{}</span></span>'
    return [(key, format_html(label, kind.title, kind.explanation)) for key, kind in KINDS.items()]
