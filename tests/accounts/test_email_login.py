"""Confirming an address, and the ways in that it opens."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client
from django.urls import reverse

from accounts.mail.sending import send_due_mails
from accounts.models import Mail, User
from tests.accounts.visits import post_with_password, sign_in, sign_up, signed_in_as
from tests.support.mail import body, give_address
from tests.support.matches import seat_at, started_match

pytestmark = pytest.mark.django_db

ANNA = "anna@example.org"
NEW_PASSWORD = {"password1": "mustard-on-rye", "password2": "mustard-on-rye"}
ASKING = ["account_request_login_code", "account_reset_password"]


def mailed(server, address, pattern=r"http://testserver\S+"):
    send_due_mails()
    message = server.to(address)[-1]
    found = re.search(pattern, body(message), re.MULTILINE)[0]
    assert found in body(message, "html")
    return found


def ask_for_code(client, server):
    client.post(reverse("account_request_login_code"), {"email": ANNA.upper()})
    return mailed(server, ANNA, r"^[A-Z0-9-]{6,}$")


def enter(client, code):
    return client.post(reverse("account_confirm_login_code"), {"code": code})


def choose_password(client, link):
    return client.post(client.get(link).url, NEW_PASSWORD)


def test_an_address_given_at_sign_up_is_confirmed_by_a_post_to_its_link(client, mail_server):
    sign_up(client, email="bert@example.org")
    link = mailed(mail_server, "bert@example.org")
    client.get(link)
    assert not EmailAddress.objects.get().verified
    client.post(link)
    assert EmailAddress.objects.get().verified


def test_a_new_address_replaces_the_old_only_once_confirmed(client, anna, mail_server):
    give_address(anna, ANNA)
    sign_in(client)
    post_with_password(client, "account_email", {"action_add": "", "email": "new@example.org"})
    assert signed_in_as(client).email == ANNA
    client.post(mailed(mail_server, "new@example.org"))
    assert signed_in_as(client).email == EmailAddress.objects.get().email == "new@example.org"
    client.post(reverse("account_email"), {"action_remove": "", "email": "new@example.org"})
    assert signed_in_as(client).email == ""


@pytest.mark.parametrize("page", ["account_email", "accounts:delete"])
def test_a_session_alone_neither_changes_the_address_nor_deletes(client, anna, mail_server, page):
    client.force_login(anna)
    response = client.post(reverse(page), {"action_add": "", "email": ANNA, "understood": "on"})
    assert "Is it you?" in client.post(response.url, {"password": "wrong"}).text
    assert signed_in_as(client) == anna
    assert not EmailAddress.objects.exists()


def test_an_address_opens_only_one_account(client, anna, mail_server):
    give_address(anna, ANNA)
    sign_up(client, email=ANNA)
    assert signed_in_as(client).username == "bert"
    client.post(mailed(mail_server, ANNA))
    assert EmailAddress.objects.get(verified=True).user == anna


def test_a_code_signs_in_and_a_guests_matches_follow(client, anna, guest, mail_server):
    give_address(anna, ANNA)
    match = started_match(guest, User.objects.create_user("bert"))
    code = ask_for_code(client, mail_server)
    enter(client, "WRONG")
    assert signed_in_as(client) == guest
    enter(client, code)
    assert signed_in_as(client) == seat_at(match, 0).player == anna


def test_three_wrong_codes_spoil_the_right_one(client, anna, mail_server):
    give_address(anna, ANNA)
    code = ask_for_code(client, mail_server)
    for attempt in ("A", "B", "C", code):
        enter(client, attempt)
    assert signed_in_as(client) is None


@pytest.mark.parametrize("page", ASKING)
def test_only_a_confirmed_address_gets_mail_and_nobody_can_tell(anna, mail_server, page):
    give_address(anna, ANNA)
    give_address(User.objects.create_user("bert"), "bert@example.org", confirmed=False)
    answers = set()
    for address in (ANNA, "bert@example.org", "nobody@example.org"):
        text = Client().post(reverse(page), {"email": address}, follow=True).text
        answers.add(re.sub(r"\w{64}", "", text.replace(address, "")))
    assert len(answers) == 1
    assert [mail.to for mail in Mail.objects.all()] == [ANNA]


@pytest.mark.parametrize("page", ASKING)
def test_a_mailbox_cannot_be_flooded(anna, mail_server, page):
    give_address(anna, ANNA)
    for _ in range(7):
        Client().post(reverse(page), {"email": ANNA})
    assert Mail.objects.count() == 5


def test_a_reset_link_works_once_and_keeps_a_guests_session(client, anna, guest, mail_server):
    give_address(anna, ANNA)
    client.post(reverse("account_reset_password"), {"email": ANNA})
    link = mailed(mail_server, ANNA)
    choose_password(client, link)
    assert signed_in_as(client) == guest
    assert "has been used" in client.get(link).text
    sign_in(client, password="mustard-on-rye")
    assert signed_in_as(client) == anna


def test_without_a_server_no_code_is_offered_and_the_administrator_is_told(client, admin_client):
    code = reverse("account_request_login_code")
    assert code not in client.get(reverse("account_login")).text
    assert client.get(code).status_code == 404
    for page in ("admin:index", "accounts:settings"):
        assert "no mail server" in admin_client.get(reverse(page)).text


def test_an_administrator_hands_out_a_reset_link(client, admin_client, anna):
    page = reverse("admin:accounts_user_reset_link", args=[anna.pk])
    assert page in admin_client.get(reverse("admin:accounts_user_change", args=[anna.pk])).text
    choose_password(client, admin_client.get(page).context["link"])
    sign_in(client, password="mustard-on-rye")
    assert signed_in_as(client) == anna


def test_staff_who_may_not_change_users_get_no_reset_link(client, anna):
    client.force_login(User.objects.create_user("clerk", is_staff=True))
    assert client.get(reverse("admin:accounts_user_reset_link", args=[anna.pk])).status_code == 403


@pytest.fixture
def without_password(client, anna):
    anna.set_unusable_password()
    anna.save()
    client.force_login(anna)
    return anna


def test_an_account_without_a_password_gets_one_by_mail(client, without_password, mail_server):
    give_address(without_password, ANNA)
    page = client.get(reverse("account_change_password"), follow=True)
    assert f'action="{reverse("account_reset_password")}"' in page.text
    assert f'name="email" value="{ANNA}"' in page.text
    client.post(reverse("account_reset_password"), {"email": ANNA})
    choose_password(client, mailed(mail_server, ANNA))
    assert User.objects.get().check_password("mustard-on-rye")


def test_without_a_password_or_an_address_one_is_sent_to_the_administrator(
    client, without_password, mail_server
):
    page = client.post(reverse("account_email"), {"action_add": "", "email": ANNA}, follow=True)
    assert "Ask the site’s administrator for a link" in page.text
    assert not EmailAddress.objects.exists()


def test_a_session_alone_sets_no_password(client, without_password):
    assert client.post(reverse("account_set_password"), NEW_PASSWORD).status_code == 405
    assert not User.objects.get().has_usable_password()


def send_again(client, address=ANNA):
    data = {"action_send": "", "email": address}
    return client.post(reverse("account_email"), data, follow=True).text


def test_the_link_is_sent_again_at_once_and_the_limit_is_told(client, mail_server):
    sign_up(client, email=ANNA)
    client.get(reverse("account_email"))
    for _ in range(4):
        assert "is on its way" in send_again(client)
    refusal = send_again(client)
    assert "Several links have just gone" in refusal
    assert "is on its way" not in refusal
    assert Mail.objects.count() == 5


def test_whoever_gives_an_address_that_is_over_its_limit_is_told(client, anna, mail_server):
    sign_up(first := Client(), email=ANNA)
    for _ in range(4):
        send_again(first)
    welcome = sign_up(second := Client(), username="carl", email=ANNA)
    assert "Several links have just gone" in second.get(welcome.url).text
    sign_in(client)
    adding = client.post(reverse("account_email"), {"action_add": "", "email": ANNA})
    assert "Several links have just gone" in adding.text
    assert Mail.objects.count() == 5


def test_an_old_page_is_told_why_no_link_is_sent(client, anna, mail_server):
    client.force_login(give_address(anna, ANNA))
    assert "already confirmed" in send_again(client)
    assert "no longer your address" in send_again(client, "old@example.org")
    assert not Mail.objects.exists()


@pytest.mark.parametrize("page", ASKING)
def test_another_host_or_case_brings_no_more_mail(anna, mail_server, page):
    give_address(anna, ANNA)
    for port, address in enumerate([ANNA, ANNA.upper()] * 4, start=2):
        Client(headers={"host": f"testserver:{port}"}).post(reverse(page), {"email": address})
    assert Mail.objects.count() == 5


def test_the_first_mail_is_in_the_language_of_the_sign_up_page(mail_server):
    sign_up(Client(headers={"accept-language": "de"}), email=ANNA)
    send_due_mails()
    assert "Bitte bestätige" in body(mail_server.to(ANNA)[0])
