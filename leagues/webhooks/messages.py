"""A post as a chat message, in which a name can be no mention, link or markup."""

import html
import re
from collections.abc import Callable
from functools import partial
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
_ADDRESS = re.compile(r"(https?://[\w./?=&%#~+:-]*[\w/=])", re.ASCII)
_DISCORD_MARKUP = re.compile(r"[\\*_~`|>#\[\]()<@:.+-]")


def message_for(post: Post, url: str) -> dict[str, Any]:
    escape = _for_discord if is_discord(url) else partial(html.escape, quote=False)
    lines = [escape(line) for line in _lines(post)]
    if post.announcement:
        lines += [_with_links(line, escape) for line in post.announcement.text.splitlines()]
    path = (post.announcement or post).get_absolute_url()
    link = f"{settings.SHARE_URL}{path}" if settings.SHARE_URL else ""
    if is_discord(url):
        text = _fit(lines, link)
        return {"content": text, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
    # With parsing off, Slack makes a link only of an address in angle brackets.
    text = _fit(lines, link and f"<{link}>")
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
        f"{_inert(_sender(post))}: {words.headline}",
        *words.sentences,
        *map(_inert, words.names),
        *([_inert(words.venue)] if words.venue else []),
        *(f"{movers.heading} {', '.join(map(_inert, movers.names))}" for movers in words.movers),
        *(["", *map(str.rstrip, rows)] if rows else []),
        *(["…"] if words.rows_left_out else []),
    ]


def _sender(post: Post) -> str:
    if (season := post.league.season) and post.kind == Post.Kind.PLACED:
        return season.name
    return post.announcement.addressees if post.announcement else post.league.name


def _for_discord(text: str) -> str:
    return _DISCORD_MARKUP.sub(r"\\\g<0>", text)


def _with_links(line: str, escape: Callable[[str], str]) -> str:
    """In angle brackets, both services show an address as it is, and make it a link."""
    parts = _ADDRESS.split(line)  # Every second one is an address.
    shown = [f"<{part}>" if index % 2 else escape(_inert(part)) for index, part in enumerate(parts)]
    return " ".join(filter(None, shown))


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
