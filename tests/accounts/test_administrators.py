"""Being an administrator: the switch, the last one, and the command that lets somebody back in."""

from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from threading import Barrier

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.urls import reverse

from accounts.administrators import administrators
from accounts.models import User
from accounts.suspensions import suspend_account
from tests.accounts.visits import sign_in, signed_in_as
from tests.support.disputes import administrator

pytestmark = pytest.mark.django_db
REFUSAL = "needs an administrator"


def save(client, user, **switches):
    data = {"name": user.name, "username": user.username, "is_active": True} | switches
    data = {name: value for name, value in data.items() if value}
    return client.post(reverse("admin:accounts_user_change", args=[user.pk]), data, follow=True)


def flags_of(user):
    return User.objects.values_list("is_staff", "is_superuser").get(pk=user.pk)


def test_one_switch_makes_an_administrator_and_unmakes_one(admin_client, anna):
    page = save(admin_client, anna, is_staff=True).text
    assert flags_of(anna) == (True, True)
    assert not any(name in page for name in ("is_superuser", "user_permissions", "groups"))
    save(admin_client, anna)
    assert flags_of(anna) == (False, False)


def test_somebody_who_is_suspended_cannot_be_made_one(admin_client, anna):
    suspend_account(user=anna, until=None)
    assert "cannot become" in save(admin_client, anna, is_staff=True).text
    assert flags_of(anna) == (False, False)


def test_an_administrator_who_steps_down_is_led_back_to_the_site(admin_client, admin_user):
    administrator("Berta")
    page = save(admin_client, admin_user)
    assert (page.status_code, flags_of(admin_user)) == (200, (False, False))
    assert "no longer open to you" in page.text


@pytest.mark.parametrize("other", [{"is_active": False}, {"is_staff": False}])
def test_the_last_who_can_get_in_cannot_lock_themselves_out(admin_client, admin_user, other):
    User.objects.filter(pk=administrator("Berta").pk).update(**other)
    delete = reverse("admin:accounts_user_delete", args=[admin_user.pk])
    password = reverse("admin:auth_user_password_change", args=[admin_user.pk])
    for answer in (
        save(admin_client, admin_user),
        save(admin_client, admin_user, is_staff=True, is_active=False),
        admin_client.post(delete, {"post": "yes"}),
        admin_client.post(password, {"usable_password": "false", "unset-password": "yes"}),
    ):
        assert REFUSAL in answer.text
        assert "Some powers" not in answer.text
    assert administrators().get().has_usable_password()


def test_deleting_all_administrators_in_bulk_deletes_nobody(admin_client, admin_user, anna):
    everybody = [admin_user.pk, administrator("Berta").pk, anna.pk]
    bulk = {"action": "delete_selected", "_selected_action": everybody, "post": "yes"}
    assert REFUSAL in admin_client.post(reverse("admin:accounts_user_changelist"), bulk).text
    assert User.objects.filter(deleted_at=None).count() == 3


@pytest.mark.django_db(transaction=True)
def test_of_the_last_two_who_step_down_at_once_one_stays():
    both, together = [administrator("Alma"), administrator("Berta")], Barrier(2)

    def step_down(user):
        client = Client()
        client.force_login(user)
        together.wait(20)
        try:
            return REFUSAL in save(client, user).text
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(step_down, both)) == [False, True]
    assert administrators().count() == 1


def test_staff_with_some_permissions_keep_just_those_until_they_are_taken(admin_client, client):
    clerk = User.objects.create_user("clerk", is_staff=True)
    group = clerk.groups.create(name="Helpers")
    wanted = ["view_mail", "view_emailaddress", "view_club"]
    group.permissions.set(Permission.objects.filter(codename__in=wanted))
    page = admin_client.get(reverse("admin:accounts_user_change", args=[clerk.pk]))
    assert "Helpers" in page.text
    form = page.context["adminform"].form
    assert (form["is_staff"].value(), form["keeps_powers"].value()) == (False, True)

    save(admin_client, clerk, keeps_powers=True)
    assert (flags_of(clerk), clerk.groups.get()) == ((True, False), group)
    client.force_login(clerk)
    front = client.get(reverse("admin:index")).context
    assert [section.url for section in front["sections"]] == [
        reverse(f"admin:{rows}_changelist") for rows in ("accounts_mail", "account_emailaddress")
    ]
    assert front["concerns"] == []
    assert client.get(reverse("admin:leagues_club_changelist")).status_code == 403

    save(admin_client, clerk)
    assert flags_of(clerk) == (False, False)


def test_a_superuser_who_was_shut_out_is_not_let_in_by_a_save(admin_client):
    former = User.objects.create_user("former", is_superuser=True)
    save(admin_client, former, keeps_powers=True)
    assert flags_of(former) == (False, True)


def test_staff_who_may_only_view_users_can_open_any(client):
    clerk = User.objects.create_user("clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="view_user"))
    client.force_login(clerk)
    page = client.get(reverse("admin:accounts_user_change", args=[clerk.pk]))
    assert "Can view user" in page.text
    assert "Save" not in page.text


def command(*arguments):
    call_command("administrator", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def choose_password(client, output):
    form = client.get(output.split()[-1]).url
    client.post(form, {"password1": "mustard-on-rye", "password2": "mustard-on-rye"})


def test_the_command_makes_an_administrator_even_of_a_deactivated_account(anna):
    User.objects.update(is_active=False)
    assert "was deactivated" in command("Anna")
    assert command("anna") == "anna is an administrator.\n"
    assert administrators().get() == anna


def test_the_command_prints_a_link_that_lets_in_and_gives_no_powers(client, anna):
    User.objects.update(is_active=False)
    choose_password(client, command("anna", "--reset-link"))
    sign_in(client, password="mustard-on-rye")
    assert (signed_in_as(client), flags_of(anna)) == (anna, (False, False))


def test_the_command_makes_a_new_administrator_who_chooses_a_password(client):
    choose_password(client, command("anna", "--create"))
    sign_in(client, password="mustard-on-rye")
    assert client.get(reverse("admin:index")).status_code == 200


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nobody"], "no account with the username nobody. Administrators: wirt"),
        (["wirt", "--create"], "already"),
        (["two words", "--create"], "must be a username"),
        (["rowdy"], "is suspended"),
        (["guest-1", "--reset-link"], "is a guest"),
    ],
)
def test_the_command_says_why_it_cannot(arguments, cause):
    User.objects.create_superuser("wirt")
    User.objects.create_user("guest-1", is_guest=True)
    suspend_account(user=User.objects.create_user("rowdy"), until=None)
    with pytest.raises(CommandError, match=cause):
        command(*arguments)
