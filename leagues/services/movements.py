"""The post that says who plays in which division of a coming season, and its corrections.

Each division gets the same one. It holds members' ids and no names, so deletion need not touch it.
"""

from datetime import timedelta
from hashlib import sha256

from django.utils import timezone

from leagues.models import Entry, Post, Season, Series
from leagues.selectors.placing import coming_seasons
from leagues.selectors.seasons import divisions_of
from leagues.selectors.unattended import is_played, last_closed_season
from leagues.services.posts import Params

#: It is sent on only after this long without a change, so that an organiser's moves go out as one.
SETTLES_FOR = timedelta(minutes=15)


def post_movements(series: Series) -> None:
    """Write the post that is owed, in place of one that is not sent yet. Hold the series' lock."""
    closed, coming = last_closed_season(series), coming_seasons(series).first()
    if closed is None or coming is None or not is_played(closed):
        return
    posts = Post.objects.filter(league__season=coming, kind=Post.Kind.PLACED)
    at_the_top = posts.filter(league__division=1)
    sent, unsent = at_the_top.filter(due=None).first(), at_the_top.exclude(due=None).first()
    owed = _placing(closed, coming)
    if sent:
        owed = _changes(sent.params, owed)
    elif not (series.is_unattended or owed["movers"] or owed["divisions"] > 1):
        owed = {}
    if unsent:
        if unsent.params == owed | {"division": 1}:
            return
        posts.filter(pk__gte=unsent.pk).delete()
    for league in coming.leagues.order_by("division") if owed else []:
        league.posts.create(
            kind=Post.Kind.PLACED,
            params=owed | {"division": league.division},
            due=timezone.now() + SETTLES_FOR,
        )


def _placing(closed: Season, coming: Season) -> Params:
    divisions = divisions_of(closed)
    places = [(one.number, *finish[:2]) for one in divisions for finish in one.finishes]
    before = {member: division for division, member, _place in places}
    entries = Entry.objects.filter(league__season=coming)
    now = dict(entries.values_list("member", "league__division"))
    return {
        "first_at": coming.leagues.get(division=1).first_at.isoformat(),
        "divisions": coming.leagues.count(),
        "placing": {str(member): division for member, division in now.items()},
        "movers": [
            {"member": member, "from": division, "to": now[member]}
            for member, division in before.items()
            if now.get(member, division) != division
        ],
        "tables": sha256(repr(sorted(places)).encode()).hexdigest()[:16],
    }


def _changes(sent: Params, now: Params) -> Params:
    """Nothing, if people have only come or gone."""
    changed = sorted(
        int(member)
        for member, division in now["placing"].items()
        if sent["placing"].get(member, division) != division
    )
    is_corrected = sent["tables"] != now["tables"] and now["divisions"] > 1
    if not (changed or is_corrected):
        return {}
    return now | {"changed": changed, "is_corrected": is_corrected}
