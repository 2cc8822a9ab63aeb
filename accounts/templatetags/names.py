from django import template
from django.utils.text import Truncator

from accounts.names import shown_name
from core.names import unlabelled

register = template.Library()
register.filter(shown_name)


@register.filter
def short_name(label: str, length: int) -> str:
    """Cuts the name, and keeps the number that tells namesakes apart."""
    name = unlabelled(label)
    number = label.removeprefix(name)
    return Truncator(name).chars(length - len(number)) + number
