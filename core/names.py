"""The one way to compare, search, sort and label names, whoever or whatever bears them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import count

from anyascii import anyascii

# Only in Turkish is the capital of "i" dotted and that of the dotless one "I", and a name does not
# say which language it is in. So all four are one letter.
_DOTLESS_I, _DOTTED_I = "\u0131", "i\u0307"
# What shows nothing: soft hyphens, joiners, direction marks, variation selectors and the BOM.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_APOSTROPHES = re.compile("[`\u00b4\u02bc\u2018\u2019]")
_HYPHENS = re.compile("[\u2010-\u2015]")
_NUMBER = re.compile(r" \(\d+\)$")
_WORDS = re.compile("[a-z0-9]+")


def name_key(name: str) -> str:
    """Equal for two ways of typing one name. Accents count: Bär and Bar are two people.

    >>> name_key("  ÖMER   YILMAZ"), name_key("Strauß") == name_key("STRAUSS")
    ('ömer yilmaz', True)
    """
    if name.isascii():
        return " ".join(name.lower().replace("`", "'").split())
    text = _APOSTROPHES.sub("'", _UNSEEN.sub("", name))
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    text = _HYPHENS.sub("-", text.replace(_DOTLESS_I, "i").replace(_DOTTED_I, "i"))
    return " ".join(text.split())


def fold(name: str) -> str:
    """The name's words in plain small letters, by which it is sorted and searched for.

    >>> sorted(["Zora", "Ärne", "Łukasz", "anna"], key=fold), fold("Anna-Lena O’Søren")
    (['anna', 'Ärne', 'Łukasz', 'Zora'], 'anna lena osoren')
    """
    key = name_key(name)
    words = _WORDS.findall(anyascii(key).lower().replace("'", "").replace("`", ""))
    return " ".join(words) or key


def search_words(sought: str) -> list[str]:
    return fold(sought).split()


def is_found(name: str, words: Sequence[str]) -> bool:
    """Whether the name holds all these `search_words`, in any order and however it is spaced.

    >>> [is_found("Ömer Yilmaz", search_words(each)) for each in ("yil, omer", "ÖmerY", "Omar")]
    [True, True, False]
    """
    letters = fold(name).replace(" ", "") if words else ""
    return all(word in letters for word in words)


def label(name: str, number: int) -> str:
    """The name with its number among namesakes, which is 0 for somebody who has none."""
    return f"{name} ({number})" if number else name


def unlabelled(text: str) -> str:
    """The name in a `label`."""
    return _NUMBER.sub("", text)


def is_label_of(text: str, name: str) -> bool:
    """Whether a stored text is this name, with or without a number.

    >>> [is_label_of("Anna (2)", name) for name in ("Anna", "Anna (2)", "Ann")]
    [True, True, False]
    """
    return name in (text, unlabelled(text))


def labels(names: Sequence[str]) -> list[str]:
    """For a list that has no lasting numbers. Namesakes get their places in it.

    >>> labels(["Anna", "Ben", "anna"])
    ['Anna (1)', 'Ben', 'anna (3)']
    """
    numbers = number_namesakes([(name, place) for place, name in enumerate(names, 1)])
    return list(map(label, names, numbers))


def number_namesakes(people: Sequence[tuple[str, int]]) -> list[int]:
    """For each name and the number that it has so far, the number that it is to have.

    A number is kept while it is needed, so that a sheet printed last week is still right.

    >>> number_namesakes([("Anna", 0), ("Ben", 2), ("ANNA", 0), ("anna", 1)])
    [2, 0, 3, 1]
    """
    keys = [name_key(name) for name, _ in people]
    bearers = Counter(keys)
    # Somebody may be called "Anna (2)" outright.
    taken = set(keys)
    numbers = [0] * len(people)
    namesakes = [index for index, key in enumerate(keys) if bearers[key] > 1]
    unused = {keys[index]: count(1) for index in namesakes}
    for index in sorted(namesakes, key=lambda index: not people[index][1]):
        key, number = keys[index], people[index][1]
        while label(key, number) in taken:
            number = next(unused[key])
        taken.add(label(key, number))
        numbers[index] = number
    return numbers
