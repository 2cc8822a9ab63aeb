"""Telling a post to those it concerns, and queuing its delivery to the league's webhook."""

from datetime import datetime

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.mail.facts import facts_for
from accounts.models import MailKind, Notice
from accounts.notices import Message, notice_kind, notify
from accounts.notices.mail import notice_facts
from leagues.models import Delivery, Matchday, Member, Post, Series
from leagues.notices.readers import club_reader, member_told
from leagues.selectors.matchdays import own_attendance
from leagues.selectors.posts import last_calls, mail_key, readers_of
from leagues.wording.posts import Facts, facts_of, words_for

#: Posts that hold only while their matchday has this status, and until its next such post.
_PASSING: dict[str, str] = {
    Post.Kind.CHECK_IN: Matchday.Status.CHECK_IN,
    Post.Kind.SEATED: Matchday.Status.OPEN,
}
#: Nobody may be looking, so the home page lists these too.
_UNATTENDED = (Post.Kind.LAST_CALL, Post.Kind.WAITING)
_OVERTAKING = (*_PASSING, Post.Kind.MOVED, Post.Kind.CANCELLED)

facts_for("post")(notice_facts)


def send_on(*, post: Post) -> None:
    notices = [] if _is_overtaken(post) else _notices(post)
    with transaction.atomic():
        if season := post.league.season_id:
            # Whatever is news in a division may bring its series a step further.
            Series.objects.filter(seasons=season).update(due=timezone.now())
        # Of two workers with the same post, only one changes its row.
        if not Post.objects.filter(pk=post.pk, due__isnull=False).update(due=None):
            return
        notify(notices)
        if post.kind in Post.PUBLIC and post.league.webhook_url and not _shares_a_webhook(post):
            Delivery.objects.create(post=post)


def _notices(post: Post) -> list[Notice]:
    is_public, path = post.kind in Post.PUBLIC, _path(post)
    matches = _online_matches(post.matchday) if post.matchday and _names_a_seat(post) else {}
    kind = "post" if is_public else "series" if post.kind in _UNATTENDED else "matchday"
    return [
        Notice(
            key=mail_key(post, member),
            user_id=member.user_id,
            kind=kind,
            params={"post": post.pk, "club": str(member.club_id), "is_open": is_public},
            path=matches.get(member.pk, path),
        )
        for member in readers_of(post)
    ]


@notice_kind(
    "post", choice=MailKind.CLUB, reader=club_reader, template="post", is_news=True, is_bulk=True
)
@notice_kind("series", choice=MailKind.CLUB, reader=club_reader, template="post", is_news=True)
@notice_kind("matchday", choice=MailKind.CLUB, reader=club_reader, template="post")
def _post(notice: Notice) -> Message | None:
    posts = Post.objects.select_related("league", "matchday", "table").defer("league__plan")
    post, member = posts.filter(pk=notice.params["post"]).first(), member_told(notice)
    if post is None or member is None or _is_overtaken(post):
        return None
    facts: Facts = facts_of(post) | {"club": member.club.name, "reader": member.name}
    facts |= {"league": post.league.name, "zone": notice.user.time_zone or facts["zone"]}
    if post.matchday and _names_a_seat(post):
        facts |= _own_seat(post.matchday, member)
    if post.kind == Post.Kind.PLACED:
        if not post.league.entries.filter(member=member).exists():
            return None
        facts["own"] = member.pk
    entries = set(member.entries.values_list("pk", flat=True)) if facts["rows"] else set()
    own = [row for row in post.params.get("rows", []) if row["entry"] in entries]
    facts["rows"] += [row for row in own if row not in facts["rows"]]
    words = words_for(facts)
    lines = [*words.sentences, ", ".join(words.names)]
    lines += [_("Your place is %(place)s of %(row_count)s.") % (facts | row) for row in own]
    text = "\n".join(filter(None, [" ".join(filter(None, lines)), words.venue]))
    topic = f"matchday:{post.matchday_id}" if post.kind in _PASSING else ""
    return Message(f"{post.league}: {words.headline}", text, _expiry(post), topic, facts=facts)


def _is_overtaken(post: Post) -> bool:
    if post.table and post.kind == Post.Kind.OVERDUE:
        return not post.table.is_unfinished or post.table.due is not None
    if post.table and post.kind == Post.Kind.POSTPONED:
        return post.table.postponed_until != datetime.fromisoformat(post.params["to"])
    if post.table and post.kind == Post.Kind.CLOSING:
        closes_at = datetime.fromisoformat(post.params["to"])
        return not post.table.is_unfinished or post.table.closes_at != closes_at
    if post.table and post.kind == Post.Kind.LAST_CALL:
        return post not in last_calls(post.table.matchday)
    if post.kind == Post.Kind.WAITING:
        series = Series.objects.filter(seasons__leagues=post.league)
        return not series.filter(waits_for=post.params["waits_for"]).exists()
    if post.matchday and post.kind == Post.Kind.VENUE:
        return post.matchday.posts.filter(kind=post.kind, pk__gt=post.pk).exists()
    if post.matchday and post.kind == Post.Kind.STALLED:
        return not post.matchday.is_ahead or post.matchday.due is not None
    if post.matchday is None or post.kind not in _PASSING:
        return False
    later = post.matchday.posts.filter(kind__in=_OVERTAKING, pk__gt=post.pk)
    return post.matchday.status != _PASSING[post.kind] or later.exists()


def _shares_a_webhook(post: Post) -> bool:
    """A club's announcement and a season's placing are posts in several leagues, sent once."""
    if (season := post.league.season) and post.kind == Post.Kind.PLACED:
        above = season.leagues.filter(division__lt=post.league.division)
        return above.filter(webhook_url=post.league.webhook_url).exists()
    if post.announcement is None:
        return False
    earlier = post.announcement.posts.filter(pk__lt=post.pk)
    return earlier.filter(league__webhook_url=post.league.webhook_url).exists()


def _names_a_seat(post: Post) -> bool:
    return post.kind == Post.Kind.SEATED and "together" not in post.params


def _own_seat(matchday: Matchday, member: Member) -> Facts:
    attendance = own_attendance(matchday, member)
    if attendance is None or (table := attendance.table) is None:
        return {}
    seated = table.attendances.select_related("entry__member", "substitute")
    return {
        "table": table.number,
        "in_person": table.in_person,
        "closes_at": (table.closes_at or matchday.closes_at).isoformat(),
        "opponents": [other.player.label for other in seated if other != attendance],
    }


def _online_matches(matchday: Matchday) -> dict[int, str]:
    """By member, the way to their match."""
    seated = matchday.attendances.filter(table__in_person=False, table__match__isnull=False)
    return {
        substitute or member: reverse("games:table", args=[match])
        for substitute, member, match in seated.values_list(
            "substitute", "entry__member", "table__match"
        )
    }


def _path(post: Post) -> str:
    matchday = post.matchday
    if (season := post.league.season) and post.kind == Post.Kind.WAITING:
        return season.series.get_absolute_url()
    if matchday is None or post.kind in Post.PUBLIC:
        return post.get_absolute_url()
    if "together" in post.params:
        return post.league.get_absolute_url()
    if post.kind in (*_PASSING, Post.Kind.LAST_CALL):
        return matchday.get_absolute_url()
    return reverse("leagues:matchday_desk", args=[post.league_id, matchday.number])


def _expiry(post: Post) -> datetime | None:
    if post.matchday is None or post.kind not in _PASSING:
        return None
    return post.matchday.opens_at if post.kind == Post.Kind.CHECK_IN else post.matchday.closes_at
