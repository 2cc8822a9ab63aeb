"""Figures of the standings, and the words for them."""

from decimal import Decimal

from django.utils.formats import get_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from leagues.standings import Kind
from leagues.standings.figures import Figure, as_text
from leagues.terms import TieBreak

_TIE_BREAKS = {
    TieBreak.WINS: _("Wins"),
    TieBreak.SHARE: pgettext_lazy("tie-break", "Share"),
    TieBreak.DIRECT: _("Direct"),
    TieBreak.STRENGTH: _("Opponents"),
}
_KINDS = {
    Kind.PLAYED: _("played"),
    Kind.PENDING: _("playing"),
    Kind.FORFEITED: _("forfeited"),
    Kind.BYE: _("bye"),
    Kind.EXCUSED: _("excused"),
    Kind.ABSENT: _("absent"),
    Kind.LATE: _("entered later"),
}


def points(value: Figure | str | None) -> str:
    """Rounded, without idle zeros, and with a true minus sign. It takes a post's text, too."""
    if value is None:
        return "\N{EN DASH}"
    text = as_text(Decimal(value) if isinstance(value, str) else value)
    return text.replace("-", "\N{MINUS SIGN}").replace(".", get_format("DECIMAL_SEPARATOR"))


def tie_break_name(tie_break: TieBreak) -> str:
    return str(_TIE_BREAKS[tie_break])


def kind_name(kind: Kind) -> str:
    return str(_KINDS[kind])
