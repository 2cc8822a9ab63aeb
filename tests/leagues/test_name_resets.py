import json

import pytest
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse

from accounts.models import User
from accounts.privacy import delete_account
from core.refusals import Refused
from games.services.chat import say
from leagues.services.members import change_member
from leagues.services.names import reset_name, restore_name
from tests.accounts.visits import sign_up
from tests.support.disputes import dispute_on, rule
from tests.support.leagues import entry_of, make_league, organiser_of, play_matchday
from tests.support.matches import make_user, seat_at, started_match
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db
RUDE = "Rude Word"


def rename(client, name):
    data = {"name": name, "language": "en-gb", "time_zone": "UTC"}
    return client.post(reverse("accounts:settings"), data)


def test_the_name_leaves_every_page_and_comes_back(client):
    league = make_league([RUDE, "Ben"])
    play_matchday(league, 1)
    user, olga = entry_of(league, RUDE).member.user, organiser_of(league.club)
    match = started_match(user, olga)
    say(seat=seat_at(match, 0), text="Hello")
    dispute = dispute_on(match)
    rule(dispute, "warn", seat=seat_at(match, 0))
    client.force_login(olga)
    pages = [
        *(each.get_absolute_url() for each in (league, match, dispute)),
        *(reverse(f"leagues:{name}", args=[league.id]) for name in ("posts", "standings_csv")),
        reverse("leagues:members", args=[league.club_id]),
        reverse("games:chat", args=[match.id]),
    ]
    assert all(RUDE in client.get(page).text for page in pages)

    done = json.loads(json.dumps(reset_name(user=user)))
    assert (done["old"], done["new"]) == (RUDE, user.name)
    assert not [page for page in pages if RUDE in client.get(page).text]
    assert_sound()

    restore_name(user=user, done=done)
    assert not [page for page in pages if done["new"] in client.get(page).text]
    assert all(RUDE in client.get(page).text for page in pages)


def test_a_preview_shows_the_name_that_they_then_get():
    user = make_user(RUDE)
    with transaction.atomic():
        previewed = reset_name(user=user)
        transaction.set_rollback(True)
    assert reset_name(user=user) == previewed


def test_they_can_choose_any_name_but_the_old_one(client):
    user = make_user(RUDE)
    done = reset_name(user=user)
    client.force_login(user)
    assert "has reset that name" in rename(client, "rüde-WORD").text
    assert rename(client, "Rudi").status_code == 302
    assert User.objects.get(folded_name="Rudi") == user
    restore_name(user=user, done=done)
    assert user.name == "Rudi"
    assert rename(client, RUDE).status_code == 302


def test_signing_up_does_not_bring_it_back(client):
    guest = User.objects.create_user("guest-1", name=RUDE, is_guest=True)
    reset_name(user=guest)
    client.force_login(guest)
    assert "has reset that name" in sign_up(client, name=RUDE).text


def test_an_earlier_name_in_a_chat_or_a_club_goes_too_and_each_comes_back():
    member = entry_of(make_league([RUDE, "Ben"]), RUDE).member
    user = member.user
    say(seat=seat_at(started_match(user, "Ben"), 0), text="Hello")
    change_member(member=member, name="Ruder", email="")
    User.objects.filter(pk=user.pk).update(name="Angel")
    done = reset_name(user=user)
    assert {user.messages.get().name, user.memberships.get().name} == {done["new"]}
    restore_name(user=user, done=done)
    names = [user.name, user.messages.get().name, user.memberships.get().name]
    assert names == ["Angel", RUDE, "Ruder"]


def test_resets_are_reversed_from_the_latest_back_and_not_after_deletion():
    user = make_user(RUDE)
    first, second = reset_name(user=user), reset_name(user=user)
    assert first["new"] != second["new"]
    with pytest.raises(Refused, match="reset again"):
        restore_name(user=user, done=first)
    delete_account(user=user)
    with pytest.raises(Refused, match="deleted"):
        restore_name(user=user, done=second)
    assert user.barred_names == []


def test_an_organiser_can_give_back_a_real_name_but_not_the_old_one():
    member = entry_of(make_league([RUDE, "Ben"]), RUDE).member
    change_member(member=member, name="Rudi Huber", email="")
    reset_name(user=member.user)
    with pytest.raises(ValidationError, match="has reset that name"):
        change_member(member=member, name=RUDE, email="")
    change_member(member=member, name="Rudi Huber", email="")
    assert member.user.memberships.get().name == "Rudi Huber"
