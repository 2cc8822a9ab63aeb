"""What a heading of a results sheet means, in English or German."""

import re
from enum import StrEnum

from leagues.rosters.cells import tells_time
from leagues.rosters.heading_words import kind_of


class Role(StrEnum):
    """What a column holds."""

    IGNORED = "ignored"
    PLACE = "place"
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    MATCHDAY = "matchday"
    TOTAL = "total"


NAME_ROLES = (Role.NAME, Role.FIRST, Role.LAST)
YEAR = re.compile(r"(?<![0-9])(?P<first>(?:19|20)[0-9]{2})(?:/[0-9]{2})?(?![0-9])")

_NAMES = {"name": Role.NAME, "person": Role.NAME, "first": Role.FIRST, "last": Role.LAST}
_MONTH = (
    "j[aä]n(uary?|ner)?|feb(ruary?)?|m(ar(ch)?|ärz?|rz)|apr(il)?|ma[iy]|ju[nl][eiy]?|aug(ust)?"
    "|sep(t(ember)?)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?"
)
# Each is sought among a heading's words, in this order. "Punkte pro Spieltag" is no matchday.
_WORDS = [
    (
        Role.IGNORED,
        r"ø|⌀|∅|%|\w*schnitt\w*|avg|average|mean|mittel(wert)?|pro|per|je|quote|prozent|percent"
        r"|anz(ahl)?|teiln(ahmen?)?|gespielte?|played|anwesend|attended|einsätze|siege?|wins?|won"
        r"|niederlagen|losses|lost|remis|draws|diff(erenz|erence)?|rückstand|abstand|behind|gap"
        r"|vorjahr\w*|previous|trend|tendenz|streich\w*|dropped|max(imum)?|min(imum)?|elo|dwz"
        r"|rating|jahrgang|jg|alter|age|buchholz|share|anteil|direct|direkt|opponents|gegner"
        r"|liga|staffel|division|gruppe|group|(start|mitglieds|pass)(nr|nummer)|vorwoche|table"
        r"|finaltisch",
    ),
    (Role.PLACE, r"(end|gesamt|tabellen)?(platz(ierung)?|rang)|pl|rg|place|rank(ing)?|pos(ition)?"),
    (
        Role.TOTAL,
        r"\w*summe|\w*gesamt\w*|ges|sum|totals?|overall|\N{GREEK SMALL LETTER SIGMA}|∑"
        r"|end(stand|ergebnis)",
    ),
    (
        Role.MATCHDAY,
        rf"(spiel)?(tag|abend)|st|runde|termin|woche|kw|turnier|(match)?day|md|round|week|finale?"
        rf"|{_MONTH}",
    ),
]
_PATTERNS = [(role, re.compile(words)) for role, words in _WORDS]
_WORD = re.compile(r"[^\W\d_]+|[⌀∅%∑]")
_POINTS = re.compile(r"\w*punkte?|punkt(zahl|estand)|p|pkte?|points?|pts|score|ergebnis|wertung")
_COUNT = re.compile(
    r"sp|spiele|partien|(spiel)?(tage|abende)|runden|tische|gp|games|matches|(match)?days|rounds"
)
_EXTRA = re.compile(r"bonus|straf|zusatz|sonder|minus|penalty")
_BEST = re.compile(r"best(en?)?|top")
_NUMBERING = re.compile(r"#|(lfd\W*)?n[or]\.?|nummer|number", re.IGNORECASE)


def role_of(heading: str) -> Role | None:
    """None if the heading does not tell.

    >>> [str(role_of(each)) for each in ["Σ", "3. Spieltag", "05.03.", "Ø Punkte", "Ostern"]]
    ['total', 'matchday', 'matchday', 'ignored', 'None']
    """
    kind = kind_of(heading)
    if kind in _NAMES:
        return _NAMES[kind]
    if is_numbering(heading):
        return Role.PLACE
    words = _WORD.findall(heading.casefold())
    for role, pattern in _PATTERNS:
        if any(map(pattern.fullmatch, words)):
            return role
    if any(map(_BEST.fullmatch, words)):
        return Role.IGNORED
    if any(map(str.isdigit, YEAR.sub("", heading))):
        return Role.MATCHDAY
    if is_count(heading):
        return Role.IGNORED
    if is_points(heading):
        return Role.TOTAL
    if kind:
        return Role.IGNORED
    return Role.MATCHDAY if tells_time(heading) and not YEAR.search(heading) else None


def is_count(heading: str) -> bool:
    """Above how many somebody played."""
    return any(map(_COUNT.fullmatch, _WORD.findall(heading.casefold())))


def is_numbering(heading: str) -> bool:
    """Above places, or just as well above membership numbers."""
    return bool(_NUMBERING.fullmatch(heading))


def is_points(heading: str) -> bool:
    """Above the total, or once above each matchday."""
    words = _WORD.findall(heading.casefold())
    return any(map(_POINTS.fullmatch, words)) and not any(map(_EXTRA.match, words))
