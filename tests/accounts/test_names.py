import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils import translation

from accounts.forms import NameField
from accounts.models import User
from accounts.names import shown_name


@pytest.mark.parametrize(
    "name",
    ["Jürgen", "李小龍", "שרה", "می\u200cرود", "👩\u200d🌾", "O'Neil <b>", "=1+1", "x" * 40],
)
def test_a_name_may_be_in_any_script(name):
    assert NameField().clean(name) == name


@pytest.mark.parametrize(
    "character", "\n\r\t\0\x1b\x85\u2028\u202a\u202e\u2066\u2069\ud800", ids=ascii
)
def test_a_name_holds_no_control_or_override(character):
    with pytest.raises(ValidationError, match="control characters"):
        NameField().clean(f"An{character}na")


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u200d", "\u0301"], ids=ascii)
def test_a_name_can_be_seen(name):
    with pytest.raises(ValidationError, match="visible"):
        NameField().clean(name)


def test_a_name_has_at_most_40_characters():
    with pytest.raises(ValidationError, match="at most 40"):
        NameField().clean("x" * 41)


def test_a_name_is_trimmed_and_composed():
    assert NameField().clean("  Ju\u0308rgen ") == "Jürgen"


def test_a_user_made_without_a_name_goes_by_their_username(db):
    assert str(User.objects.create_superuser("Wirt")) == "wirt"


def test_the_database_lets_no_guest_be_staff(db):
    with pytest.raises(IntegrityError):
        User.objects.create_user("guest-1", is_guest=True, is_staff=True)


@pytest.mark.parametrize(
    ("stored", "language", "shown"),
    [
        ("Deleted player", "de", "Gelöschter Spieler"),
        ("Deleted player (2)", "de", "Gelöschter Spieler (2)"),
        ("Gelöschter Spieler", "en-gb", "Deleted player"),
        ("Deleted player’s friend", "de", "Deleted player’s friend"),
        ("Sign in", "de", "Sign in"),
    ],
)
def test_only_a_deleted_players_name_is_translated(stored, language, shown):
    with translation.override(language):
        assert shown_name(stored) == shown
