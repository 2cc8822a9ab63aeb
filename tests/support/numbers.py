"""A guard over every template that a test renders, against German's decimal comma."""

from decimal import Decimal
from fractions import Fraction

import pytest
from django.template import base


@pytest.fixture(autouse=True)
def _no_bare_fractions(monkeypatch):
    """`{{ x }}` prints 1.5 as 1,5 in German, which breaks a coordinate, a form value or a URL."""
    localize = base.localize

    def checked(value, use_l10n=None):
        if isinstance(value, float | Decimal | Fraction) and use_l10n is not False:
            pytest.fail(f"A template prints {value!r} bare: use floatformat or unlocalize.")
        return localize(value, use_l10n=use_l10n)

    monkeypatch.setattr(base, "localize", checked)
