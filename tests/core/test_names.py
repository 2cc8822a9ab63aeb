# ruff: noqa: RUF001
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.names import fold, is_found, label, name_key, number_namesakes, search_words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ömer Yılmaz", "ömer yılmaz"),
        ("Ömer Yılmaz", "ÖMER YILMAZ"),
        ("İpek", "ipek"),
        ("İpek", "İpek".lower()),
        ("İpek", normalize("NFD", "İpek")),
        ("Jürgen Groß", "JÜRGEN GROSS"),
        ("Groß", "GROẞ"),
        ("Zoë", normalize("NFD", "Zoë")),
        ("Anna Berg", " Anna\u00a0  Berg\t"),
        ("Anna", "An\u200bna"),
        ("O'Neill", "O’Neill"),
        ("O'Neill", "O´Neill"),
        ("Anna-Lena", "Anna\u2011Lena"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ],
)
def test_two_ways_of_typing_a_name_are_one_name(one, other):
    assert name_key(one) == name_key(other)
    assert fold(one) == fold(other)


def test_an_accent_makes_another_name_which_a_search_still_finds():
    assert name_key("Bär") != name_key("Bar")
    assert is_found("Bär", search_words("bar"))


def test_names_sort_word_by_word_and_with_their_plain_letters():
    names = ["Anna", "Ärne", "Arno", "de Vries", "Jan Zander", "Jana Abel", "Øle", "Юля", "Zora"]
    assert [fold(name) for name in names] == sorted(set(map(fold, names)))


@pytest.mark.parametrize("sought", ["", " ", "lena", "annalena", "Anna Lena", "obrien, ANNA"])
def test_a_search_ignores_spacing_punctuation_and_order(sought):
    assert is_found("Anna-Lena O’Brien", search_words(sought))


def test_a_search_for_signs_finds_only_a_name_of_signs():
    assert [name for name in ("Anna", "???") if is_found(name, search_words("?"))] == ["???"]


@given(st.text())
def test_folding_twice_changes_nothing_more(text):
    assert fold(fold(text)) == fold(text)


def test_a_number_is_passed_over_if_somebody_is_called_that():
    assert number_namesakes([("Anna", 1), ("Anna", 2), ("anna (2)", 0)]) == [1, 3, 0]


@given(st.lists(st.tuples(st.sampled_from(["A", "a", "A (1)", "A (2)", "B"]), st.integers(0, 3))))
def test_no_two_labels_are_alike_and_numbering_again_changes_nothing(people):
    names = [name for name, _ in people]
    numbers = number_namesakes(people)
    assert len(set(map(name_key, map(label, names, numbers)))) == len(people)
    assert number_namesakes(list(zip(names, numbers, strict=True))) == numbers
