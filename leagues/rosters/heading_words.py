"""What a heading means, in English or German."""

import re
from typing import Literal

Kind = Literal["name", "person", "first", "last", "email", "other"]

# Each is matched against a heading's letters alone, in lower case.
_PATTERNS: dict[Kind, str] = {
    "name": (
        "(full|display|player|member|participant|spieler|mitglieds?|teilnehmer|anzeige|voller"
        "|vollständiger)?name[sn]?|(nach)?name(und)?vorname"
        "|vor(name)?(und)?(nach|zu)name|vorname(und)?name"
        "|first(name)?(and)?(last|sur)name|(last|sur)name(and)?firstname"
        "|wieheisst?(du|ihr|ensie)|werbistdu|whoareyou"
    ),
    "person": (
        "(player|member|participant|entrant|attendee)s?|mitglied(er)?"
        "|(spieler|teilnehmer)(in(nen)?)?|teilnehmende|person(en)?|who|wer"
    ),
    "first": "(first|given|fore|christian|vor|ruf)name[sn]?",
    "last": "(last|family|sur|nach|familien|zu)name[sn]?",
    "email": (
        "(primary|private?|home|work|contact|kontakt|member|player)?e?mails?"
        "(add?ress(e|es|en)?|adr|anschrift)?(private?|home|work|dienstlich|geschäftlich|value)?"
    ),
    # These are not read, but they show that a row holds headings.
    "other": (
        "n[or]|id|language|sprache|(tele)?phone|tel(efon)?(nummer)?|mobile?|handy|town|city|ort"
        "|wohnort|plz|strasse|add?resse?|club|verein|team|notes?|notiz|bemerkung(en)?|status"
        "|geburts(tag|datum)|birthday|joined|eintritt|anrede|mitgliedsn(umme)?r|points|punkte"
        "|timestamp|zeitstempel|(start|completion)time|startzeit|fertigstellungszeit|date|datum"
        "|comments?|kommentar|(user|team|club|benutzer|vereins|mannschafts)name"
    ),
}
_KINDS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
# What a form asks with, and what club software calls the person in the row.
_PADDING = re.compile(
    "your|my|the|of|what|s|is|please|enter|dein(e[nr]?)?|ihr(e[nr]?)?|eure?|euer|mein(e[nr]?)?"
    "|de[rs]|wie|was|ist|lautet|bitte|gib|ein|an|(an|ein)geben|eintragen|required|optional"
    "|member|player|participant|attendee|person|mitglied(e?s)?|(spieler|teilnehmer)(s|in)?"
)
_ASIDE = re.compile(r"\([^()]*\)")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+")


def plain_kind(heading: str) -> Kind | None:
    """The kind of a heading that says nothing else, such as "Vorname"."""
    kind = _kind(_words(heading))
    # "Player 1" is somebody's name, while "E-mail 1" is a heading.
    return None if kind == "person" and any(map(str.isdigit, heading)) else kind


def kind_of(heading: str) -> Kind | None:
    """Also of a question, and of a heading that says that it is the member's.

    >>> [kind_of(each) for each in ["What is your name?", "mitglied_vorname", "Name of your dog"]]
    ['name', 'first', None]
    """
    return plain_kind(heading) or _kind([w for w in _words(heading) if not _PADDING.fullmatch(w)])


def prefixed_kind(heading: str) -> tuple[str, Kind] | None:
    """The kind of a heading's end, and whatever stands before it.

    >>> prefixed_kind("Billing First Name")
    ('billing', 'first')
    """
    words = _words(heading)
    for start in range(1, min(len(words), 4)):
        if kind := _kind(words[start:]):
            return " ".join(words[:start]), kind
    return None


def _words(heading: str) -> list[str]:
    return _WORD.findall(_HUMP.sub(" ", _ASIDE.sub("", heading)).casefold())


def _kind(words: list[str]) -> Kind | None:
    letters = "".join(words)
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(letters)), None)
