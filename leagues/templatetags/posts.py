from typing import Any

from django import template

from leagues.models import League, Post
from leagues.selectors import posts
from leagues.wording.posts import TOP, Words, facts_of, words_for
from leagues.wording.series import why_it_waits

register = template.Library()

register.filter("words", words_for)
register.filter(why_it_waits)
register.simple_tag(posts.last_calls)


@register.simple_tag
def words_of(post: Post, whole: bool = False) -> Words:
    return words_for(facts_of(post, top=None if whole else TOP))


@register.simple_tag
def latest_post(league: League) -> Post | None:
    return posts.public_posts(league).first()


@register.simple_tag
def not_reached(league: League) -> dict[str, Any]:
    return {
        "calls": posts.calls_to_make(league),
        "delivery": posts.failed_delivery(league) if league.webhook_url else None,
    }
