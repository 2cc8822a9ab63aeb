"""The posts that results bring: standings, their corrections, and the champion.

Each holds the rows as they stood, and digests of the matchdays posted so far. A post is owed when
the league differs from the last one, so asking twice writes nothing.

A row has its `points` as they are shown, and `exact` as a fraction. Older posts have no `exact`:
they added up rounded figures, and are corrected for that only if it changed a place.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from fractions import Fraction
from hashlib import sha256
from typing import Any

from leagues.models import Attendance, League, Matchday, Post
from leagues.selectors.standings import standings_of
from leagues.standings.figures import as_text

Params = dict[str, Any]
#: By matchday's number, which JSON keeps as text.
Digests = dict[str, dict[str, str]]

_NOTHING_POSTED: Params = {"rows": [], "matchdays": [], "digests": {}}
#: The most that one matchday is out by in an older post: an average of rounded figures, rounded.
_ROUNDING = Fraction(1, 100)


def post_standings(league: League) -> None:
    """Write the posts that are owed. Call it under the league's lock."""
    for post in owed_posts(league):
        post.save()


def owed_posts(league: League) -> Iterator[Post]:
    """Unsaved, in the order in which they are to appear."""
    matchdays = list(league.matchdays.all())
    complete, last = _digests(league), _last_posted(league)

    cancelled = [day.number for day in matchdays if day.status == Matchday.Status.CANCELLED]
    correction = _correction(league, last, complete, cancelled)
    if correction := correction or _rounding_correction(league, last, complete):
        yield correction
        last = correction.params
    for matchday in matchdays:
        key = str(matchday.number)
        if key in complete and key not in last["digests"]:
            last = _snapshot(league, last, last["digests"] | {key: complete[key]}, complete)
            yield Post(league=league, kind=Post.Kind.STANDINGS, matchday=matchday, params=last)

    playing = any(day.status == Matchday.Status.OPEN for day in matchdays)
    if league.status == League.Status.FINISHED and not playing and not _has_champion(league):
        final = _snapshot(league, _NOTHING_POSTED, complete, complete)
        if not complete:
            final["rows"] = []
        yield Post(league=league, kind=Post.Kind.CHAMPION, params=final | _champions(final))


def misprint_correction(league: League) -> Post | None:
    """Unsaved, if the latest post's rows are not what its own, unchanged matchdays give."""
    complete, last = _digests(league), _last_posted(league)
    if any(complete.get(key) != digest for key, digest in last["digests"].items()):
        return None
    params = _snapshot(league, last, last["digests"], complete)
    # Somebody who has entered or withdrawn since moves the others, and no post is owed for that.
    same_field = _column(last, "withdrawn") == _column(params, "withdrawn")
    same_places = _column(last, "place") == _column(params, "place")
    if _same_points(last, params) and (same_places or not same_field):
        return None
    return _correction_of(league, params, changed=params["matchdays"], cancelled=[])


def _last_posted(league: League) -> Params:
    tables = league.posts.filter(kind__in=[Post.Kind.STANDINGS, Post.Kind.CORRECTION])
    return tables.values_list("params", flat=True).first() or _NOTHING_POSTED


def _column(params: Params, name: str) -> dict[int, Any]:
    return {row["entry"]: row[name] for row in params["rows"]}


def _correction(
    league: League, last: Params, complete: Digests, cancelled: list[int]
) -> Post | None:
    """The correction, if one is owed. That of a matchday which is played again waits for it."""
    posted: Digests = last["digests"]
    gone = [number for number in cancelled if str(number) in posted]
    differing = {
        int(key): complete[key]["seats"] != posted[key]["seats"]
        for key in posted.keys() & complete.keys()
        if complete[key] != posted[key] or int(key) not in last["matchdays"]
    }
    if not gone and not differing:
        return None
    digests = {key: complete.get(key, posted[key]) for key in posted if int(key) not in gone}
    params = _snapshot(league, last, digests, complete)
    if not gone and not any(differing.values()) and _same_points(last, params):
        return None  # An absence was excused, say, and earns the same.
    return _correction_of(league, params, changed=sorted(differing), cancelled=gone)


def _rounding_correction(league: League, last: Params, complete: Digests) -> Post | None:
    """The correction of an older post whose rounded figures put somebody in the wrong place."""
    if not _was_rounded(last) or any(str(day) not in complete for day in last["matchdays"]):
        return None
    digests = {key: complete.get(key, digest) for key, digest in last["digests"].items()}
    params = _snapshot(league, last, digests, complete)
    # Those who have entered or withdrawn since are left out, as no post is owed for that.
    same = _column(last, "withdrawn").items() & _column(params, "withdrawn").items()
    entries = {entry for entry, _ in same}
    if _order(last, entries) == _order(params, entries):
        return None
    return _correction_of(league, params, changed=[], cancelled=[], was_rounded=True)


def _was_rounded(params: Params) -> bool:
    return any("exact" not in row for row in params["rows"])


def _order(params: Params, entries: Collection[int]) -> list[set[int]]:
    """These entries from best to worst, with those who share a place together."""
    by_place = defaultdict(set)
    for row in params["rows"]:
        if row["entry"] in entries:
            by_place[row["place"]].add(row["entry"])
    return [by_place[place] for place in sorted(by_place)]


def _correction_of(league: League, params: Params, **news: Any) -> Post:
    if _has_champion(league):
        news |= _champions(params)
    if season := league.season:
        later = League.objects.filter(season__series=season.series_id, season__gt=season)
        if later.filter(division__gt=1).exists() and later.exclude(status=League.Status.PLANNED):
            news["placing_stands"] = True
    return Post(league=league, kind=Post.Kind.CORRECTION, params=params | news)


def _snapshot(league: League, last: Params, digests: Digests, complete: Digests) -> Params:
    counted = sorted(int(key) for key in digests if key in complete)
    places = {row["entry"]: row["place"] for row in last["rows"]}
    standings = standings_of(league, matchdays=counted)
    rows = [
        {
            "entry": row.entry_id,
            "name": row.name,
            "place": row.place,
            "points": as_text(row.points),
            "exact": str(row.points),
            "move": places.get(row.entry_id, row.place) - row.place,
            "withdrawn": row.withdrawn,
        }
        for row in standings.rows
    ]
    return {
        "rows": rows,
        "matchdays": counted,
        "digests": digests,
        "disputed": standings.is_disputed,
    }


def _digests(league: League) -> Digests:
    """For each complete matchday, how its seats ended and who came. Names play no part."""
    seats, came = defaultdict(list), defaultdict(list)
    attendances = Attendance.objects.filter(
        matchday__league=league, matchday__status=Matchday.Status.COMPLETE
    )
    for number, entry, status, substitute, *seat in attendances.order_by("pk").values_list(
        *("matchday__number", "entry", "status", "substitute"),
        *("seat", "seat__total", "seat__place", "seat__forfeited"),
    ):
        came[number].append((entry, status, substitute is None))
        if seat[0] is not None:
            seats[number].append(seat)
    return {str(day): {"seats": _digest(seats[day]), "came": _digest(came[day])} for day in came}


def _digest(rows: list[Any]) -> str:
    return sha256(repr(rows).encode()).hexdigest()[:16]


def _same_points(before: Params, after: Params) -> bool:
    posted = {row["entry"]: row for row in before["rows"]}
    pairs = [(posted[row["entry"]], row) for row in after["rows"] if row["entry"] in posted]
    if _was_rounded(before):
        slack = _ROUNDING * len(before["matchdays"])
        return all(abs(Fraction(a["points"]) - Fraction(b["exact"])) <= slack for a, b in pairs)
    return all((a["points"], a["exact"]) == (b["points"], b["exact"]) for a, b in pairs)


def _has_champion(league: League) -> bool:
    return league.posts.filter(kind=Post.Kind.CHAMPION).exists()


def _champions(params: Params) -> Params:
    return {"champions": [row["name"] for row in params["rows"] if row["place"] == 1]}
