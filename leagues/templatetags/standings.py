from django import template

from leagues.selectors.divisions import divisions_in
from leagues.selectors.placing import league_after
from leagues.wording.standings import kind_name, points, tie_break_name

register = template.Library()
register.filter(divisions_in)
register.filter(kind_name)
register.filter(league_after)
register.filter(points)
register.filter(tie_break_name)
