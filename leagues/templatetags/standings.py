from django import template

from leagues.wording.standings import kind_name, points, tie_break_name

register = template.Library()
register.filter(kind_name)
register.filter(points)
register.filter(tie_break_name)
