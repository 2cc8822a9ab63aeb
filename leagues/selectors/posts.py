"""A league's posts, whom each is for, and whom it has not reached."""

from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import Mail, Notice
from core.names import fold
from games.models import Match
from leagues.models import Attendance, Delivery, Entry, League, Matchday, Member, Post
from leagues.selectors.clubs import unreachable

#: How long the organiser's desk lists those to telephone.
RECENT = timedelta(days=14)

_ABOUT_DATES = (
    Post.Kind.MOVED,
    Post.Kind.CANCELLED,
    Post.Kind.POSTPONED,
    Post.Kind.CLOSING,
    Post.Kind.VENUE,
)
#: SQLite refuses a condition with a thousand alternatives.
_POSTS_A_QUERY = 200


def public_posts(league: League) -> QuerySet[Post]:
    shown = league.posts.filter(kind__in=Post.PUBLIC).exclude(announcement__is_hidden=True)
    return shown.select_related("matchday", "table", "announcement")


def last_calls(matchday: Matchday) -> list[Post]:
    """The latest warning for each table that is still overdue, in an unattended series."""
    if matchday.league.season_id is None:
        return []
    warnings = matchday.posts.filter(
        kind=Post.Kind.LAST_CALL,
        league__season__series__is_unattended=True,
        table__closes_at__lte=F("at"),
    ).exclude(table__match__status=Match.Status.FINISHED)
    warnings = warnings.select_related("league", "table").defer("league__plan")
    return list({post.table_id: post for post in warnings.order_by("table__number", "pk")}.values())


def mail_key(post: Post, member: Member | None = None) -> str:
    """Without a member, what the keys of all this post's notices and mails begin with."""
    return f"post:{post.pk}:{member.pk if member else ''}"


def readers_of(post: Post) -> list[Member]:
    if post.announcement_id:
        return []  # It has notices of its own, since it may stand in several leagues' news.
    organisers = post.league.club.members.filter(is_organiser=True).with_addresses()
    if post.kind in (Post.Kind.STALLED, Post.Kind.OVERDUE, Post.Kind.WAITING):
        return list(organisers)
    readers = _readers(post.league, [post])[post]
    return list({*readers, *organisers}) if post.kind == Post.Kind.LAST_CALL else readers


def calls_to_make(league: League) -> dict[Post, list[Member]]:
    """Recent changes of date, each with those who have not heard of it."""
    recent = public_posts(league).filter(kind__in=_ABOUT_DATES, at__gte=timezone.now() - RECENT)
    calls = _not_reached(league, list(recent))
    return {post: members for post, members in calls.items() if members}


def failed_delivery(league: League) -> Delivery | None:
    """The last attempt at the league's present webhook, if it failed."""
    tried = Delivery.objects.filter(post__league=league, url=league.webhook_url).exclude(url="")
    last = tried.order_by("tried_at", "pk").last()
    return last if last and last.failure else None


def _not_reached(league: League, posts: Sequence[Post]) -> dict[Post, list[Member]]:
    """Those whom no push and no mail has reached, or is about to."""
    readers = _readers(league, posts)
    lost = set(unreachable({member for members in readers.values() for member in members}))
    well = Q(status=Mail.Status.SENT) | Q(status=Mail.Status.WAITING, error="")
    told: set[str] = set()
    on_the_way: set[str] = set()
    for start in range(0, len(posts), _POSTS_A_QUERY):
        some = posts[start : start + _POSTS_A_QUERY]
        keys = Q(*(Q(key__startswith=mail_key(post)) for post in some), _connector=Q.OR)
        notices = Notice.objects.filter(keys).values_list("key", flat=True)
        told.update(notices.exclude(pushed_at=None, seen_at=None))
        if settings.EMAIL_URL:
            told.update(Mail.objects.filter(keys, well).values_list("key", flat=True))
        on_the_way.update(
            notices.filter(
                Q(mail_due__isnull=False) | Q(push_due__isnull=False, user__devices__isnull=False)
            )
        )

    def is_told(post: Post, member: Member) -> bool:
        key = mail_key(post, member)
        return key in told or (member not in lost and (post.due is not None or key in on_the_way))

    return {
        post: [member for member in members if not is_told(post, member)]
        for post, members in readers.items()
    }


def _readers(league: League, posts: Sequence[Post]) -> dict[Post, list[Member]]:
    if not posts:
        return {}
    entries = league.entries.filter(withdrawn_at=None).select_related("member__user")
    entries = entries.prefetch_related("member__user__emailaddress_set")
    rows = Attendance.objects.filter(matchday__in={post.matchday_id for post in posts})
    rows = rows.select_related("substitute__user")
    attendances = list(rows.prefetch_related("substitute__user__emailaddress_set"))
    said: dict[tuple[int | None, int], Attendance] = {
        (row.matchday_id, row.entry_id): row for row in attendances
    }
    silent, readers = Attendance(), {}
    for post in posts:
        members = [
            member
            for entry in entries
            for member in _concerned(post, entry, said.get((post.matchday_id, entry.pk), silent))
            if member.left_at is None and member.user.can_take_part
        ]
        readers[post] = sorted(members, key=lambda member: fold(member.label))
    return readers


def _concerned(post: Post, entry: Entry, attendance: Attendance) -> list[Member]:
    """Whether a post is for an entrant, for their substitute, for both or for neither."""
    player = attendance.substitute or entry.member
    match post.kind:
        case Post.Kind.POSTPONED | Post.Kind.CLOSING | Post.Kind.LAST_CALL:
            return [player] if attendance.table_id == post.table_id else []
        case Post.Kind.SEATED if "together" not in post.params:
            return [player] if attendance.status == Attendance.Status.PRESENT else []
        case Post.Kind.CHECK_IN:
            return [player] if attendance.status == Attendance.Status.EXPECTED else []
        case Post.Kind.MOVED | Post.Kind.CANCELLED | Post.Kind.VENUE:
            return list({entry.member, player}) if entry.entered_at <= post.at else []
        case Post.Kind.PLACED if "changed" in post.params:
            return [entry.member] if entry.member_id in post.params["changed"] else []
    return [entry.member]
