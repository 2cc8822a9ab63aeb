from django import template
from django.utils.html import format_html

from accounts.once.keys import FIELD

register = template.Library()


@register.simple_tag
def once_key() -> str:
    """Make the form act once. It is the same for every reader: see `accounts.once.keys`."""
    return format_html('<input type="hidden" name="{}">', FIELD)
