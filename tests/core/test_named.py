"""The database agrees with `core.names`. CI runs this on SQLite and on PostgreSQL."""

# ruff: noqa: RUF001
import pytest
from django.urls import reverse

from accounts.guests import new_guest
from accounts.models import User
from core.names import fold, is_found, search_words

pytestmark = pytest.mark.django_db
NAMES = ["Zora", "Jana Abel", "Ömer Yılmaz", "Jan Zander", "Ärne", "anna", "Groß", "İpek", "%", "_"]


@pytest.fixture(autouse=True)
def users():
    return User.objects.bulk_create(map(new_guest, NAMES))


def names(users):
    return [user.name for user in users]


def test_the_database_sorts_as_python_does():
    assert names(User.objects.order_by("folded_name")) == sorted(NAMES, key=fold)


@pytest.mark.parametrize("sought", ["", "YILMAZ, ömer", "janz", "gross", "ip", "%", "_", "\\"])
def test_the_database_finds_what_python_does(sought):
    found = User.objects.filter(folded_name__holds=sought).order_by("pk")
    assert names(found) == [name for name in NAMES if is_found(name, search_words(sought))]


def test_saving_only_the_name_saves_its_folded_form(users):
    users[0].name = "Åsa"
    users[0].save(update_fields=["name"])
    assert User.objects.get(folded_name="ÅSA") == users[0]


def test_the_admin_site_finds_and_sorts_users_in_the_same_way(admin_client):
    url = reverse("admin:accounts_user_changelist")
    assert names(admin_client.get(url, {"q": "ömer YILMAZ"}).context["cl"].result_list) == [
        "Ömer Yılmaz"
    ]
    for order in ({}, {"o": "1"}):
        listed = names(admin_client.get(url, order).context["cl"].result_list)
        assert listed == sorted(listed, key=fold)
