"""Every address of the admin, for everybody who might try it."""

import re
from types import SimpleNamespace

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse

from accounts.models import User
from games.models import Event, Match, Message, Move
from leagues.disputes.models import Dispute, Ruling, Statement
from leagues.disputes.services import disputes
from tests.accounts.visits import PASSWORD, sign_in, signed_in_as
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import make_club, make_league, make_member, play_matchday
from tests.support.matches import make_user, play, seat_at, started_match

pytestmark = pytest.mark.django_db
QUEUE = "/admin/disputes/dispute/"


def club_dispute(club, names):
    match = play_matchday(make_league(names, club=club), 1).tables.get().match
    return dispute_on(match, text=f"Trouble at {club.name}")


@pytest.fixture
def world():
    club, other = make_club("Hirschen"), make_club("Ochsen")
    dispute = club_dispute(club, ["Anna", "Ben"])
    arbiter = make_member(club, "Arno", is_arbiter=True).user
    return SimpleNamespace(
        dispute=dispute,
        ruling=rule(dispute, "dismiss", by=arbiter),
        elsewhere=club_dispute(other, ["Xaver", "Yvonne"]),
        player=dispute.seat.player,
        arbiter=arbiter,
        outsider=make_member(other, "Otto", is_arbiter=True).user,
        administrator=administrator(),
    )


def walk(patterns, prefix="/admin/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).strip("^$")
        if hasattr(pattern, "url_patterns"):
            yield from walk(pattern.url_patterns, route)
        else:
            yield pattern.name, route


def addresses(world):
    """An address with a parameter that is not known here fails the test."""
    for name, route in walk(admin.site.get_urls()):
        row = world.player.pk if "/accounts/user/" in route else world.dispute.match_id
        values = {
            "object_id": row if "/user/" in route or "/match/" in route else 1,
            "id": world.player.pk,
            "user_id": world.player.pk,
            "content_type_id": ContentType.objects.get_for_model(Match).pk,
            "app_label": "accounts",
            "kind": "dismiss",
            "name": "no-such-backup",
            "ruling_id": world.ruling.pk,
            "url": "anything",
            "page": "imprint",
            "public_id": world.player.public_id,
            "language": "de",
        }
        if name == "view_on_site":
            values["object_id"] = world.dispute.match_id
        if route.startswith(QUEUE):
            values["object_id"] = world.dispute.pk
        route = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", route)
        yield name, re.sub(r"<(?:\w+:)?(\w+)>", lambda found, v=values: str(v[found[1]]), route)


def lets_in(response):
    assert response.status_code < 500
    is_sent_to_login = response.get("Location", "").startswith("/admin/login/")
    return response.status_code not in (403, 404, 405) and not is_sent_to_login


@pytest.mark.parametrize("role", ["player", "arbiter", "outsider", "administrator"])
def test_each_admin_address_opens_only_to_those_whom_it_is_for(client, world, role):
    client.force_login(getattr(world, role))
    opened = set()
    for name, address in addresses(world):
        # Logging out is for anybody, and would end the walk.
        if name != "logout" and any(lets_in(send(address)) for send in (client.get, client.post)):
            opened.add(name)
    hall = {"index", "login", "jsi18n", "disputes_dispute_changelist", "moderation_case_changelist"}
    case = {f"disputes_dispute_{name}" for name in ("change", "look", "rule", "reverse")}
    case.add("moderation_case_person")
    if role == "administrator":
        assert opened > hall | case | {"accounts_user_change", "games_match_change"}
        assert not opened & {"games_match_add", "games_match_delete"}
    else:
        assert opened == {"player": set(), "arbiter": hall | case, "outsider": hall}[role]


def test_the_queue_is_filtered_by_state_and_says_so(client, world):
    client.force_login(world.arbiter)
    page = client.get(QUEUE, {"state": "open"}).text
    assert str(world.dispute.pk) not in page
    assert {"state", "status of the match", "date"} <= set(re.findall(r"By (.*\w)", page))


def test_lists_search_and_filters_know_only_the_arbiters_own_club(client, world):
    client.force_login(world.arbiter)
    assert str(world.dispute.pk) in client.get(QUEUE, {"q": "ben", "state": "ruled"}).text
    for query in [{}, {"q": "trouble"}, {"club__id__exact": world.elsewhere.club_id}]:
        page = client.get(QUEUE, query, follow=True).text
        assert not re.search(f"Ochsen|Xaver|{world.elsewhere.pk}", page)
    assert not client.get(QUEUE, {"q": "xaver"}).context["cl"].result_list
    source = {"app_label": "disputes", "model_name": "ruling", "field_name": "dispute"}
    assert client.get("/admin/autocomplete/", source, follow=True).status_code == 403


@pytest.mark.parametrize("lookup", ["match__current_round__state__icontains", "move__action"])
def test_the_queue_cannot_be_asked_about_hidden_state(client, world, lookup):
    client.force_login(world.administrator)
    assert client.get(QUEUE, {lookup: "a"}).status_code == 400


def test_earlier_disputes_are_only_those_that_this_arbiter_hears(client, world):
    casual = dispute_on(started_match(world.player, "Carl"))
    later = dispute_on(world.dispute.match, 1, text="And another thing.")
    for user, sees_casual in [(world.arbiter, False), (world.administrator, True)]:
        client.force_login(user)
        page = client.get(f"{QUEUE}{later.pk}/change/").text
        assert str(world.dispute.pk) in page
        assert (str(casual.pk) in page) is sees_casual


def test_an_administrator_who_plays_has_no_way_to_the_dispute(client):
    match = started_match(administrator(), "Ben", game="chaos")
    dispute = dispute_on(match, 1, move=play(match))
    client.force_login(administrator())
    assert str(dispute.pk) not in client.get(QUEUE).text
    assert client.get(f"{QUEUE}{dispute.pk}/change/").status_code == 404
    assert client.post(f"{QUEUE}{dispute.pk}/look/").status_code == 404
    source = {"app_label": "disputes", "model_name": "ruling", "field_name": "dispute"}
    assert client.get("/admin/autocomplete/", source).json()["results"] == []


def test_history_has_no_admin_pages_and_outlives_deleting_its_users(client):
    assert not any(map(admin.site.is_registered, [Move, Event, Message, Statement, Ruling]))
    match = started_match()
    dispute = dispute_on(match, move=play(match))
    disputes.answer(dispute=dispute, seat=seat_at(match, 1), text="It did not.")
    rule(dispute, "replace", by=administrator("Judge"), seat=seat_at(match, 1), player=make_user())
    models = [Match, Move, Event, Dispute, Statement, Ruling]
    before = {row for model in models for row in model.objects.all()}
    client.force_login(administrator())
    others = list(User.objects.exclude(pk=administrator().pk).values_list("pk", flat=True))
    bulk = {"action": "delete_selected", "_selected_action": others, "post": "yes"}
    client.post(reverse("admin:accounts_user_changelist"), bulk)
    for pk in others:
        client.post(reverse("admin:accounts_user_delete", args=[pk]), {"post": "yes"})
    after = {row for model in models for row in model.objects.all()}
    assert before <= after
    assert [row.kind for row in after - before] == [Event.Kind.RESIGNED]

    back = f"{QUEUE}{dispute.pk}/reverse/{dispute.rulings.get().pk}/"
    assert "no longer has an account" in client.post(back, {"reason": "Oops.", "seen": 1}).text


def test_the_admin_takes_passwords_only_through_the_sites_throttled_form(client):
    User.objects.create_superuser("anna", password=PASSWORD)
    response = client.post("/admin/login/", {"username": "anna", "password": PASSWORD})
    assert response.url.startswith(reverse("account_login"))
    for _ in range(10):
        sign_in(client, password="wrong")
    sign_in(client)
    assert signed_in_as(client) is None
    client.force_login(administrator())
    client.post("/admin/login/", {"username": "anna", "password": PASSWORD})
    assert signed_in_as(client) == administrator()


def test_an_arbiter_who_played_as_a_guest_is_asked_to_sign_in(client):
    client.force_login(User.objects.create_user("guest-1", name="Anna", is_guest=True))
    response = client.get(QUEUE, follow=True)
    assert response.status_code == 200
    assert response.redirect_chain[-1][0] == f"{reverse('account_login')}?next={QUEUE}"
