from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.guests import new_guest
from accounts.mail import queue_mail
from accounts.models import Mail, User
from accounts.privacy import delete_account
from accounts.suspensions import suspend_account
from accounts.tasks import sweep_mail
from tests.accounts.visits import PASSWORD, sign_in, sign_up, signed_in_as

USERS = "/admin/accounts/user/"


def listed(client, **query):
    return list(client.get(USERS, query).context["cl"].result_list)


@pytest.mark.parametrize("model", ["accounts_user", "account_emailaddress"])
def test_people_are_found_by_name_which_stays_text(admin_client, client, model):
    sign_up(client, name="<i>Huber</i>", email="bert@example.org")
    page = admin_client.get(reverse(f"admin:{model}_changelist"), {"q": "huber"}).text
    assert "&lt;i&gt;Huber" in page
    assert "<i>Huber" not in page


def test_an_administrator_can_add_a_user_who_then_signs_in(admin_client, client):
    data = {"name": "Anna", "username": "Anna", "password1": PASSWORD, "password2": PASSWORD}
    admin_client.post(reverse("admin:accounts_user_add"), data)
    sign_in(client)
    assert signed_in_as(client).name == "Anna"


def test_an_administrator_can_replace_a_forgotten_password(admin_client, client, anna):
    data = {"password1": "mustard-on-rye", "password2": "mustard-on-rye"}
    admin_client.post(reverse("admin:auth_user_password_change", args=[anna.pk]), data)
    sign_in(client, password="mustard-on-rye")
    assert signed_in_as(client) == anna


def test_making_a_guest_staff_is_refused_with_a_reason(admin_client, guest):
    data = {"name": "Grete", "username": guest.username, "is_guest": "on", "is_staff": "on"}
    response = admin_client.post(reverse("admin:accounts_user_change", args=[guest.pk]), data)
    assert "must sign up" in response.text
    assert not User.objects.get(pk=guest.pk).is_staff


def test_a_password_set_by_an_administrator_ends_push_on_the_users_devices(admin_client, anna):
    anna.devices.create(endpoint="https://push.invalid/phone")
    page = reverse("admin:auth_user_password_change", args=[anna.pk])
    admin_client.post(page, {"password1": "mustard-on-rye", "password2": "mistyped"})
    assert anna.devices.exists()
    admin_client.post(page, {"password1": "mustard-on-rye", "password2": "mustard-on-rye"})
    assert not anna.devices.exists()


def test_three_guests_of_one_name_are_told_apart_and_found_by_number(admin_client):
    guests = User.objects.bulk_create(new_guest("Gus") for _ in range(3))
    page = admin_client.get(USERS, {"q": "gus"}).text
    assert all(f"guest no. {guest.pk}<" in page for guest in guests)
    assert listed(admin_client, q=guests[1].pk) == [guests[1]]


def test_users_shows_and_filters_who_is_active(admin_client, admin_user, anna):
    User.objects.filter(pk=anna.pk).update(is_active=False)
    gone = User.objects.create_user("gone", last_login=timezone.now() - timedelta(days=31))
    suspend_account(user=gone, until=None)
    page = admin_client.get(USERS).text
    assert all(f">{word}</td>" in page for word in ("today", "never", "deactivated", "suspended"))
    assert listed(admin_client, seen="week") == [admin_user]
    assert listed(admin_client, seen="earlier") == [anna, gone]
    assert listed(admin_client, state="deactivated") == [anna]
    assert listed(admin_client, state="suspended") == [gone]
    assert listed(admin_client, state="active") == [admin_user]


def mails_page(client):
    return client.get(reverse("admin:accounts_mail_changelist")).text


def test_a_mail_shows_its_subject_before_and_after_it_is_sent_but_no_key(mail_server, admin_client):
    facts = {"code": "HIDDEN", "url": "https://club.example/HIDDEN", "club": "Zum Ochsen"}
    for template in "sign_in_code", "reset_password", "confirm_address", "personal_link":
        queue_mail(to="a@club.example", template=template, context=facts, key=template, user=None)
    before = mails_page(admin_client)
    sweep_mail()
    for page in before, mails_page(admin_client):
        assert all(message["Subject"] in page for message in mail_server.messages)
        assert "link for Zum Ochsen" in page
        assert "HIDDEN" not in page


def test_a_name_in_a_subject_does_not_outlive_its_account(mail_server, admin_client, anna):
    queue_mail(to="a@club.example", template="notice", context={}, key="k", user=None, kind="turn")
    Mail.objects.update(subject=f"{anna.name} has moved", status="sent", due=None)
    delete_account(user=anna)
    page = mails_page(admin_client)
    assert anna.name not in page
    assert "Your turn in a slow match" in page


def test_a_mail_that_cannot_be_worded_is_listed_all_the_same(mail_server, admin_client):
    queue_mail(to="a@club.example", template="no_such_template", context={}, key="k", user=None)
    assert "no_such_template" in mails_page(admin_client)


def test_an_account_can_be_added_without_a_password_and_can_lose_one(admin_client, anna):
    without = {"usable_password": "false", "unset-password": "yes"}
    admin_client.post(f"{USERS}add/", {"name": "Bert", "username": "bert"} | without)
    admin_client.post(f"{USERS}{anna.pk}/password/", without)
    assert [user.username for user in listed(admin_client) if not user.has_usable_password()] == [
        anna.username,
        "bert",
    ]
