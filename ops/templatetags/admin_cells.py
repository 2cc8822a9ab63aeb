"""On a phone, the admin's lists have no columns, so each cell carries its own heading."""

from collections.abc import Iterator
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst

register = template.Library()


@register.filter
def labelled(cells: list[SafeString], headers: list[dict[str, Any]]) -> Iterator[SafeString]:
    """Give each `<td>` that holds something a `data-label`, which admin.css shows."""
    for cell, header in zip(cells, headers, strict=True):
        if cell.startswith('<td class="field-') and not cell.endswith((">&nbsp;</td>", ">-</td>")):
            opening = format_html('<td data-label="{}"', capfirst(header["text"]))
            yield mark_safe(opening + cell.removeprefix("<td"))  # noqa: S308 (the admin escaped it)
        else:
            yield cell
