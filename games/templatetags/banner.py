from uuid import UUID

from django import template

from accounts.models import User
from games.selectors.banner import banner_for, stream_of

register = template.Library()


@register.inclusion_tag("games/banner.html")
def turn_banner(user: User | None, at: UUID | None = None) -> dict[str, object]:
    if not (user and user.is_authenticated):
        return {}
    return {"banner": banner_for(user, at=at), "stream": stream_of(user.pk), "at": at or ""}
