from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django import template

from games.forms.new_match import ARRIVE_SECONDS, SLOW_SECONDS
from games.match_length import length_of
from games.models import Match, Seek
from games.registry import GAMES
from games.selectors.seeks import terms_of
from games.services.matches import Terms

register = template.Library()


@register.simple_tag
def slow_terms(terms: Mapping[str, Any] | Seek | Match) -> dict[str, Any]:
    """The terms, with their slow `time` and the `length` of a match."""
    found = {
        name: terms[name] if isinstance(terms, Mapping) else getattr(terms, name)
        for name in Seek.TERMS
    }
    time = timedelta(seconds=found["arrive_seconds"] or found["turn_seconds"])
    length = length_of(
        found["game"], players=found["players"], rounds=found["agreed_rounds"], time=time
    )
    return found | {"time": time, "length": length}


@register.filter
def rest_in_words(rest: str) -> str:
    return str(Seek.Rest(rest).label)


@register.filter
def game_name(key: str) -> str:
    return GAMES[key].NAME


@register.filter
def first_waiting(seeks: list[Any]) -> Any:
    return next((seek for seek in seeks if seek.wanted > 0 and not seek.rest), None)


@register.filter
def is_on_offer(terms: Mapping[str, Any], own: list[Seek]) -> bool:
    """Whether the form can make a seek on these terms, and the reader has none."""
    if terms["arrive_seconds"]:
        fits = (
            terms["arrive_seconds"] in ARRIVE_SECONDS
            and terms["turn_seconds"] == Terms.turn_seconds
        )
    else:
        fits = terms["turn_seconds"] in SLOW_SECONDS
    return fits and tuple(terms.values()) not in map(terms_of, own)
