from django import template

from accounts.names import shown_name

register = template.Library()
register.filter(shown_name)
