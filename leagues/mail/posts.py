"""Mailing a post to those it concerns, and queuing its delivery to the league's webhook."""

from collections import defaultdict
from datetime import datetime

from django.db import transaction
from django.urls import reverse

from accounts.mail import Letter, drop_mails, queue_mails
from accounts.models import MailKind
from leagues.mail.readers import signing_in
from leagues.models import Delivery, Matchday, Post
from leagues.selectors.clubs import language_of
from leagues.selectors.posts import mail_key, readers_of
from leagues.wording.posts import Facts, facts_of

#: Posts that hold only while their matchday has this status, and until its next such post.
_PASSING: dict[str, str] = {
    Post.Kind.CHECK_IN: Matchday.Status.CHECK_IN,
    Post.Kind.SEATED: Matchday.Status.OPEN,
}
_OVERTAKING = (*_PASSING, Post.Kind.MOVED, Post.Kind.CANCELLED)


def send_on(*, post: Post) -> None:
    letters = [] if _is_overtaken(post) else _letters(post)
    with transaction.atomic():
        # Of two workers with the same post, only one changes its row.
        if not Post.objects.filter(pk=post.pk, due__isnull=False).update(due=None):
            return
        if post.matchday and post.kind in _OVERTAKING:
            for earlier in post.matchday.posts.filter(kind__in=_PASSING, pk__lt=post.pk):
                drop_mails(key_prefix=mail_key(earlier))
        queue_mails(letters)
        if post.kind in Post.PUBLIC and post.league.webhook_url:
            Delivery.objects.create(post=post)


def _is_overtaken(post: Post) -> bool:
    if post.matchday is None or post.kind not in _PASSING:
        return False
    later = post.matchday.posts.filter(kind__in=_OVERTAKING, pk__gt=post.pk)
    return post.matchday.status != _PASSING[post.kind] or later.exists()


def _letters(post: Post) -> list[Letter]:
    league = post.league
    common = facts_of(post) | {"league": league.name, "club": league.club.name}
    common.pop("digests", None)
    own = _own_seats(post) if post.kind == Post.Kind.SEATED else _own_rows(post, common)
    path = _path(post)
    # A link that signs its reader in goes only where it is needed, since mail gets passed on.
    is_open = league.club.is_public and post.kind in Post.PUBLIC
    language = language_of(league.club)
    letters = []
    for member in readers_of(post):
        facts = common | {"reader": member.name, "path": path} | own.get(member.pk, {})
        if not is_open:
            facts |= signing_in(member, facts["path"])
        if member.user.time_zone:
            facts["zone"] = member.user.time_zone
        key = mail_key(post, member)
        letter = Letter(member.address, "post", {"facts": facts}, key, member.user, _expiry(post))
        letters.append(letter._replace(kind=MailKind.CLUB, language=language))
    return letters


def _own_rows(post: Post, common: Facts) -> dict[int, Facts]:
    """By member, the top of the standings and their own row, if that is further down."""
    top = common["rows"]
    below = post.params.get("rows", [])[len(top) :]
    members = dict(post.league.entries.values_list("pk", "member")) if below else {}
    return {
        members[row["entry"]]: {"rows": [*top, row]} for row in below if row["entry"] in members
    }


def _own_seats(post: Post) -> dict[int, Facts]:
    """By member, their table, their opponents and the way to their match."""
    if post.matchday is None:
        return {}
    players = defaultdict(list)
    seated = post.matchday.attendances.select_related("table__match", "entry__member", "substitute")
    for attendance in seated:
        if attendance.table:
            players[attendance.table].append(attendance.player)
    seats = {}
    for table, members in players.items():
        facts: Facts = {"table": table.number, "in_person": table.in_person}
        facts["closes_at"] = (table.closes_at or post.matchday.closes_at).isoformat()
        if table.match and not table.in_person:
            facts["path"] = table.match.get_absolute_url()
        for member in members:
            opponents = [other.label for other in members if other != member]
            seats[member.pk] = facts | {"opponents": opponents}
    return seats


def _path(post: Post) -> str:
    matchday = post.matchday
    if matchday is None or post.kind in Post.PUBLIC:
        return post.get_absolute_url()
    if post.kind in _PASSING:
        return matchday.get_absolute_url()
    return reverse("leagues:matchday_desk", args=[post.league_id, matchday.number])


def _expiry(post: Post) -> datetime | None:
    if post.matchday is None or post.kind not in _PASSING:
        return None
    return post.matchday.opens_at if post.kind == Post.Kind.CHECK_IN else post.matchday.closes_at
