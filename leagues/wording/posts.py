"""What a post says, alike on its page, in a notice and at a webhook.

No sentence holds a name: each medium has its own way to keep those as text.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.utils import dateformat
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.names import shown_name
from leagues.models import Member, Post
from leagues.wording.series import Movers, movers_in, own_division, why_it_waits
from leagues.wording.standings import points

Facts = dict[str, Any]

#: How many rows of the standings a summary shows.
TOP = 10


class Row(NamedTuple):
    place: int
    name: str
    points: str
    #: Places gained since the post before.
    move: int

    @property
    def arrow(self) -> str:
        return f"{'▲' if self.move > 0 else '▼'}{abs(self.move)}" if self.move else ""

    @property
    def movement(self) -> str:
        if self.move > 0:
            return _("up %(places)s") % {"places": self.move}
        return _("down %(places)s") % {"places": -self.move} if self.move else ""


class Words(NamedTuple):
    headline: str
    sentences: list[str]
    #: The people whom the last sentence introduces.
    names: list[str]
    rows: list[Row]
    rows_left_out: int
    #: A line that names the venue, which is an organiser's text.
    venue: str = ""
    movers: Sequence[Movers] = ()


def facts_of(post: Post, *, top: int | None = TOP) -> Facts:
    rows = post.params.get("rows", [])
    facts: Facts = post.params | {
        "kind": post.kind,
        "zone": post.league.time_zone,
        "rows": rows[:top],
        "row_count": len(rows),
    }
    if post.league.has_final:
        facts["final"] = post.league.agreed_matchdays + 1
    if matchday := post.matchday:
        facts |= {
            "matchday": matchday.number,
            "is_final": matchday.is_final,
            "opens_at": matchday.opens_at.isoformat(),
        }
        if post.kind in (Post.Kind.CHECK_IN, Post.Kind.SEATED):
            facts["venue"] = matchday.meeting_place
    if post.kind == Post.Kind.STALLED and (season := post.league.season):
        facts["until"] = season.series.is_unattended and (post.at + Post.GRACE).isoformat()
    if post.kind == Post.Kind.PLACED:
        members = Member.objects.filter(pk__in=[move["member"] for move in facts["movers"]])
        labels = {member.pk: member.label for member in members}
        facts["movers"] = [
            move | {"name": labels[move["member"]]}
            for move in facts["movers"]
            if move["member"] in labels
        ]
    if post.table:
        facts["table"] = post.table.number
    return facts


def words_for(facts: Facts) -> Words:
    headline, sentences = _WORDING[facts["kind"]](facts)
    if facts.get("disputed"):
        sentences.insert(0, _("A result is disputed, so these standings are provisional."))
    names = facts.get("champions") or facts.get("opponents") or []
    rows = [
        Row(
            place=row["place"],
            name=shown_name(row["name"]),
            points=points(row["points"]),
            move=row["move"],
        )
        for row in facts["rows"]
    ]
    return Words(
        headline,
        sentences,
        [*map(shown_name, names)],
        rows,
        rows_left_out=facts["row_count"] - len(rows),
        venue=" ".join([_("Venue:"), facts["venue"]]) if facts.get("venue") else "",
        movers=movers_in(facts.get("movers", [])),
    )


def _standings(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        return _("Standings after the final table"), []
    headline, counted = _("Standings after matchday %(matchday)s") % facts, facts.get("matchdays")
    if not counted or counted == list(range(1, facts["matchday"] + 1)):
        return headline, []
    numbers = ", ".join(map(str, counted))
    return headline, [_("Matchdays that count so far: %(numbers)s.") % {"numbers": numbers}]


def _correction(facts: Facts) -> tuple[str, list[str]]:
    sentences = [
        _("The result of the final table has changed.")
        if number == facts.get("final")
        else _("A result of matchday %(matchday)s has changed.") % {"matchday": number}
        for number in facts["changed"]
    ]
    sentences += [
        _("The final table no longer counts.")
        if number == facts.get("final")
        else _("Matchday %(matchday)s no longer counts.") % {"matchday": number}
        for number in facts["cancelled"]
    ]
    if facts.get("was_rounded"):
        sentences.append(
            _("No result has changed. Points are now added exactly, where they used to be rounded.")
        )
    if facts.get("placing_stands"):
        sentences.append(_("The next season has started, so its divisions stay as they are."))
    return _("Corrected standings"), [*sentences, *_title(facts)]


def _champion(facts: Facts) -> tuple[str, list[str]]:
    return _("The season is over"), _title(facts) or [
        _("Nothing was played, so there is no champion.")
    ]


def _placed(facts: Facts) -> tuple[str, list[str]]:
    sentences = [own_division(facts)] if "own" in facts and facts["divisions"] > 1 else []
    if facts.get("is_corrected"):
        sentences.append(_("The last season’s table has changed, so this one was placed anew."))
    if facts.get("changed") == []:
        return _("The divisions stay as they are"), sentences
    headline = (
        _("The divisions have changed") if "changed" in facts else _("The next season is set")
    )
    begins = _("The season begins on %(time)s.") % {"time": _time(facts["first_at"], facts)}
    return headline, [*sentences, begins, _zone(facts)]


def _title(facts: Facts) -> list[str]:
    champions = len(facts.get("champions", []))
    if not champions:
        return []
    return [ngettext("The champion is:", "The title is shared by:", champions)]


def _moved(facts: Facts) -> tuple[str, list[str]]:
    sentences = [_move(move, facts) for move in facts["moves"]]
    if len(sentences) > 1:
        headline = _("New dates from matchday %(matchday)s on")
    elif facts["is_final"]:
        headline = _("A new date for the final table")
    else:
        headline = _("A new date for matchday %(matchday)s")
    return headline % facts, [*sentences, _zone(facts)]


def _move(move: Facts, facts: Facts) -> str:
    if move["matchday"] == facts.get("final"):
        sentence = _("The final table is now on %(new)s, instead of %(old)s.")
    else:
        sentence = _("Matchday %(matchday)s is now on %(new)s, instead of %(old)s.")
    return sentence % (move | {"new": _time(move["to"], facts), "old": _time(move["from"], facts)})


def _cancelled(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        headline = _("The final table is cancelled")
    else:
        headline = _("Matchday %(matchday)s is cancelled") % facts
    sentence = _("It was set for %(time)s. It counts for nobody, and will not be made up.")
    return headline, [sentence % {"time": _time(facts["opens_at"], facts)}, _zone(facts)]


def _postponed(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        headline = _("The final table is postponed")
    else:
        headline = _("Table %(table)s of matchday %(matchday)s is postponed") % facts
    return headline, [
        _("Its match goes on from %(time)s.") % {"time": _time(facts["to"], facts)},
        _zone(facts),
    ]


def _closing(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        headline = _("A new closing date for the final table")
    else:
        headline = _("A new closing date for table %(table)s of matchday %(matchday)s") % facts
    return headline, [
        _("Its match should be over by %(time)s.") % {"time": _time(facts["to"], facts)},
        _zone(facts),
    ]


def _venue(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_clubs"]:
        return _("The club has a new venue"), [
            _("It holds for every matchday that has no venue of its own.")
        ]
    if facts["is_final"]:
        headline = _("A new venue for the final table")
    else:
        headline = _("A new venue for matchday %(matchday)s") % facts
    gone = [] if facts["venue"] else [_("The venue that was named no longer holds.")]
    when = _("It is set for %(time)s.") % {"time": _time(facts["opens_at"], facts)}
    return headline, [*gone, when, _zone(facts)]


def _announcement(facts: Facts) -> tuple[str, list[str]]:
    """Its text is an organiser's, so each medium adds that in its own way."""
    return _("Corrected announcement") if facts["is_corrected"] else _("Announcement"), []


def _check_in(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        headline = _("Check in for the final table")
    else:
        headline = _("Check in for matchday %(matchday)s") % facts
    return headline, [
        _("Only those who check in before %(time)s get a seat.")
        % {"time": _time(facts["opens_at"], facts)},
        _zone(facts),
    ]


def _seated(facts: Facts) -> tuple[str, list[str]]:
    if "together" in facts:
        sentence = _("%(together)s matchdays have opened together. They close on %(time)s.")
        until = {"time": _time(facts["closes_at"], facts)}
        return _("The matches have started"), [sentence % (facts | until), _zone(facts)]
    if "table" not in facts and facts["is_final"]:
        return _("You are not at the final table"), [
            _("Its seats went to the best in the standings who were there to play.")
        ]
    if "table" not in facts:
        return _("You have a bye on matchday %(matchday)s") % facts, [
            _("The entrants could not all be seated, so you sit this one out.")
        ]
    if facts["is_final"]:
        headline = _("You play at the final table")
    else:
        headline = _("You play at table %(table)s on matchday %(matchday)s") % facts
    if facts["in_person"]:
        sentences = [_("The match is played in person.")]
    else:
        closes = _("The match is ready. It should be over by %(time)s.")
        sentences = [closes % {"time": _time(facts["closes_at"], facts)}, _zone(facts)]
    opponents = ngettext("Your opponent is:", "Your opponents are:", len(facts["opponents"]))
    return headline, [*sentences, opponents]


def _stalled(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        headline = _("The final table could not open")
    else:
        headline = _("Matchday %(matchday)s could not open") % facts
    sentences = [
        _("Too few entrants were there. You can draw once more have come, move it, or cancel it.")
    ]
    if facts.get("until"):
        cancelled = _("Otherwise it is cancelled on %(time)s, so that the season can go on.")
        sentences += [cancelled % {"time": _time(facts["until"], facts)}, _zone(facts)]
    return headline, sentences


def _overdue(facts: Facts) -> tuple[str, list[str]]:
    if facts["is_final"]:
        headline = _("The final table has not finished")
    else:
        headline = _("Table %(table)s of matchday %(matchday)s has not finished") % facts
    return headline, [
        _("Its closing date has passed. You can extend it, or let its finished rounds stand.")
    ]


def _last_call(facts: Facts) -> tuple[str, list[str]]:
    headline, _organisers_choices = _overdue(facts)
    ends = _("Unless it is finished or an organiser extends it, the match is ended on %(time)s.")
    if facts["in_person"]:
        rule = _("The scores entered by then stand. If there are none, its players have a bye.")
    else:
        rule = _(
            "Its finished rounds then stand. If there are none, whoever has used most time "
            "forfeits, and the others earn at least a bye."
        )
    return headline, [ends % {"time": _time(facts["until"], facts)}, rule, _zone(facts)]


def _waiting(facts: Facts) -> tuple[str, list[str]]:
    return _("The series is waiting"), [why_it_waits(facts["waits_for"])]


def _time(moment: str, facts: Facts) -> str:
    local = datetime.fromisoformat(moment).astimezone(ZoneInfo(facts["zone"]))
    # Translators: a format of Django's date filter, for "Friday 26 March 2027, 19:30".
    return dateformat.format(local, _("l j F Y, H:i"))


def _zone(facts: Facts) -> str:
    return _("Times are in the zone %(zone)s.") % facts


_WORDING: dict[str, Callable[[Facts], tuple[str, list[str]]]] = {
    Post.Kind.STANDINGS: _standings,
    Post.Kind.CORRECTION: _correction,
    Post.Kind.CHAMPION: _champion,
    Post.Kind.MOVED: _moved,
    Post.Kind.CANCELLED: _cancelled,
    Post.Kind.POSTPONED: _postponed,
    Post.Kind.CLOSING: _closing,
    Post.Kind.ANNOUNCEMENT: _announcement,
    Post.Kind.CHECK_IN: _check_in,
    Post.Kind.SEATED: _seated,
    Post.Kind.STALLED: _stalled,
    Post.Kind.OVERDUE: _overdue,
    Post.Kind.VENUE: _venue,
    Post.Kind.PLACED: _placed,
    Post.Kind.LAST_CALL: _last_call,
    Post.Kind.WAITING: _waiting,
}
