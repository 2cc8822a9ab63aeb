"""A post as a chat message, in which a name can be no mention, link or markup."""

import html
import re
from typing import Any

from django.conf import settings

from leagues.models import Post
from leagues.webhooks.addresses import is_discord
from leagues.wording.posts import facts_of, words_for

#: Discord's limit, which is below Slack's. An emoji counts twice.
MAX_LENGTH = 2000
_NO_PREVIEWS = 1 << 2

# Where chat programs see the start of a mention, a channel, an emoji or an address.
_TRIGGER = re.compile(r"[@<#:.](?=\S)")
_DISCORD_MARKUP = re.compile(r"[\\*_~`|>#\[\]()<@:.+-]")


def message_for(post: Post, url: str) -> dict[str, Any]:
    lines = _lines(post)
    link = f"{settings.SHARE_URL}{post.get_absolute_url()}" if settings.SHARE_URL else ""
    if is_discord(url):
        text = _fit([_DISCORD_MARKUP.sub(r"\\\g<0>", line) for line in lines], link)
        return {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
    # With parsing off, Slack makes a link only of an address in angle brackets.
    text = _fit([html.escape(line, quote=False) for line in lines], link and f"<{link}>")
    return {
        "text": text,
        "mrkdwn": False,
        "parse": "none",
        "link_names": False,
        "unfurl_links": False,
    }


def _lines(post: Post) -> list[str]:
    words = words_for(facts_of(post))
    rows = [f"{row.place}. {_inert(row.name)} · {row.points} {row.arrow}" for row in words.rows]
    return [
        f"{_inert(post.league.name)}: {words.headline}",
        *words.sentences,
        *map(_inert, words.names),
        *(["", *map(str.rstrip, rows)] if rows else []),
        *(["…"] if words.rows_left_out else []),
    ]


def _inert(name: str) -> str:
    """The name on one line, with a space of no width wherever it could set something off."""
    return _TRIGGER.sub("\\g<0>\N{ZERO WIDTH SPACE}", " ".join(name.split()))


def _fit(lines: list[str], link: str) -> str:
    """Whole lines are left out, since a cut could part a character from its escape."""
    room = MAX_LENGTH - _length(f"…\n{link}")
    kept = []
    for line in lines:
        room -= _length(line) + 1
        if room < 0:
            kept.append("…")
            break
        kept.append(line)
    return "\n".join([*kept, link]).rstrip()


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
