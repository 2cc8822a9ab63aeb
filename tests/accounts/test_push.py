import re
from base64 import urlsafe_b64decode
from datetime import UTC, datetime, timedelta
from datetime import time as clock

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.guests import new_guest
from accounts.models import Device, Push, User
from accounts.notices import Message
from accounts.notices.quiet_hours import held_until
from accounts.privacy import delete_account, export_account
from accounts.push.devices import MAX_DEVICES
from accounts.push.keys import site_keys
from accounts.tasks import sweep_mail, sweep_push
from core.guarded_client import GUARDS
from games.tasks import sweep_reminders
from tests.support.mail import give_address
from tests.support.matches import at_once, make_user, play, started_match

pytestmark = pytest.mark.django_db
HOUR = 3600
SLOW = {"clock_kind": "correspondence", "turn_seconds": 48 * HOUR}
IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Safari/604.1"}


@pytest.fixture
def anna(push_service):
    guest = new_guest("Anna")
    guest.save()
    push_service.subscribe(guest)
    return guest


def test_a_guests_turn_is_pushed_once_signed_and_lasts_to_its_deadline(anna, pushes):
    match = started_match(anna, "Ben", **SLOW)
    [push] = pushes()
    assert (push.title, push.path) == ("It is your turn in a match", match.get_absolute_url())
    assert push.body.startswith("Zaxo against Ben\nMove by ")
    assert push.waiting == 1
    assert int(push.headers["TTL"]) == (match.deadline - timezone.now()).total_seconds()
    assert re.fullmatch(r"\w{32}", push.headers["Topic"])
    token, key = re.fullmatch(r"vapid t=(.+), k=(.+)", push.headers["Authorization"]).groups()
    assert key == site_keys().server_key
    public = ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_b64decode(key + "=")
    )
    claims = jwt.decode(token, public, ["ES256"], audience="http://127.0.0.1")
    assert claims["sub"].startswith("mailto:stammtisch@")
    assert pushes(HOUR) == []


def test_a_warning_replaces_its_turn_and_a_token_serves_for_an_hour(anna, pushes, time):
    started_match(anna, "Ben", **SLOW)
    [turn] = pushes()
    started_match(anna, "Cleo", **SLOW | {"turn_seconds": 96 * HOUR})
    [other] = pushes()
    assert other.headers["Topic"] != turn.headers["Topic"]
    assert other.headers["Authorization"] == turn.headers["Authorization"]
    time.passes(47 * HOUR)
    sweep_reminders()
    [warning] = pushes()
    assert warning.title == "Your time is running out in a match"
    assert (warning.headers["Topic"], warning.headers["Urgency"]) == (turn.tag, "high")
    assert warning.headers["Authorization"] != turn.headers["Authorization"]


def test_ten_turns_in_a_minute_are_one_push_in_the_readers_language(anna, pushes):
    User.objects.filter(pk=anna.pk).update(language="de")
    for _ in range(10):
        started_match(anna, "🎲" * 40, **SLOW)
        assert pushes(6) == []
    [push] = pushes()
    assert (push.title, push.path, push.waiting) == ("Du bist in 10 Partien am Zug", "/", 10)
    assert push.size <= 4096


@pytest.mark.parametrize(
    ("status", "stays"), [(404, False), (410, False), (403, True), (307, True)]
)
def test_a_refusal_is_final_and_gone_ends_the_subscription(
    anna, pushes, push_service, status, stays
):
    push_service.answers = [(status, {"Location": "/0"})]
    started_match(anna, "Ben", **SLOW)
    assert len(pushes()) == 1
    assert pushes(HOUR) == []
    assert [device.is_failing for device in anna.devices.all()] == [True] * stays


def test_a_busy_service_is_left_alone_and_the_other_device_hears_once(anna, pushes, push_service):
    push_service.subscribe(anna)
    push_service.answers = [(429, {"Retry-After": "600"}), (201, {}), (503, {})]
    started_match(anna, "Ben", **SLOW)
    assert [push.to for push in pushes()] == ["/0", "/1"]
    assert [len(pushes(wait)) for wait in (599, 1, 59, 1, HOUR)] == [0, 1, 0, 1, 0]
    assert not anna.devices.filter(is_failing=True).exists()


def test_what_was_overtaken_while_the_service_was_busy_is_dropped(anna, pushes, push_service):
    push_service.answers = [(503, {})]
    match = started_match(anna, "Ben", **SLOW)
    pushes()
    play(match)
    assert pushes(HOUR) == []
    assert not Push.objects.exists()


def test_nothing_goes_to_a_private_address(anna, pushes, monkeypatch):
    monkeypatch.setattr(GUARDS, "ip_filter_allow_loopback_ips", False)
    started_match(anna, "Ben", **SLOW)
    assert pushes() == []
    assert not anna.devices.exists()


@pytest.mark.django_db(transaction=True)
def test_racing_workers_push_once(anna, push_service, time, caplog):
    started_match(anna, "Ben", **SLOW)
    time.passes(30)
    at_once(*[sweep_push] * 3)
    sweep_push()
    assert len(push_service.received) == 1
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("comes_to", [None, "table", "home"])
def test_whom_a_push_has_brought_back_gets_no_mail(
    anna, pushes, mail_server, time, client, comes_to
):
    give_address(anna, "anna@club.example")
    client.force_login(anna)
    match = started_match(anna, "Ben", **SLOW)
    client.get(match.get_absolute_url())
    assert len(pushes()) == 1
    time.passes(600)
    sweep_mail()
    for path in "/", match.get_absolute_url():
        client.get(path, headers={"HX-Request": "true"})  # A forgotten tab.
    if comes_to:
        client.get("/" if comes_to == "home" else match.get_absolute_url())
    time.passes(1200)
    sweep_mail()
    assert len(mail_server.messages) == (comes_to is None)


def test_quiet_hours_hold_a_turn_that_can_wait_on_both_channels(anna, pushes, mail_server, time):
    give_address(anna, "anna@club.example")
    now = timezone.now()
    quiet = {"quiet_from": now.time(), "quiet_until": (now + timedelta(hours=8)).time()}
    User.objects.filter(pk=anna.pk).update(time_zone="UTC", **quiet)
    started_match(anna, "Ben", **SLOW)
    assert pushes(HOUR) == []
    sweep_mail()
    assert mail_server.messages == []
    assert len(pushes(7 * HOUR)) == 1


@pytest.mark.parametrize(
    ("hour", "hours_left", "goes_at"),
    [(20, None, 20), (21, None, 29), (26, 20, 29), (29, None, 29), (23, 6, 23), (23, 7, 29)],
)
def test_quiet_hours_end_by_the_readers_clock_when_summer_time_begins(hour, hours_left, goes_at):
    user = User(time_zone="Europe/Berlin", quiet_from=clock(22), quiet_until=clock(7))
    midnight = datetime(2027, 3, 27, tzinfo=UTC)
    due = midnight + timedelta(hours=hour)
    message = Message("", deadline=hours_left and due + timedelta(hours=hours_left))
    assert held_until(user, due, [message]) == midnight + timedelta(hours=goes_at)


def test_each_channel_has_its_own_kinds(anna, pushes, mail_server, client, time):
    give_address(anna, "anna@club.example")
    client.force_login(anna)
    url = reverse("accounts:notices")
    assert "two different times" in client.post(url, {"quiet_from": "22:00"}).text
    client.post(url, {"push": ["result"], "mail": ["turn"], "with_mail": ""})
    assert client.get(url).context["form"].initial["mail"] == ["turn"]
    started_match(anna, "Ben", **SLOW)
    assert pushes(120) == []
    sweep_mail()
    assert len(mail_server.messages) == 1


def turn_on(client, service, **changes):
    """Nothing is ever sent to this endpoint."""
    data = service.subscription() | {"endpoint": "https://push.example/s3cret", "next": "/lobby/"}
    return client.post(reverse("accounts:add_device"), data | changes, headers=IPHONE, follow=True)


def test_turning_on_twice_makes_one_device_whose_endpoint_stays_secret(client, push_service):
    client.force_login(ben := make_user("Ben"))
    for _ in range(2):
        assert turn_on(client, push_service).request["PATH_INFO"] == "/lobby/"
    assert str(ben.devices.get()) == "iPhone · Safari"
    page = client.get(reverse("accounts:notices")).text
    assert "this device" in page
    assert "s3cret" not in page + repr(export_account(ben))
    delete_account(user=ben)
    assert not Device.objects.exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"endpoint": ""}, "has not turned push on"),
        ({"endpoint": "http://push.example/1"}, "https://"),
        ({"endpoint": "https://a:b@push.example/1"}, "https://"),
        ({"endpoint": "https://127.0.0.1/1"}, "private network"),
        ({"endpoint": "https://localhost/1"}, "private network"),
        ({"endpoint": "https://push.example/" + "a" * 2000}, "Push is not on"),
        ({"p256dh": "A" * 87}, "keys are not valid"),
        ({"auth": "short"}, "keys are not valid"),
    ],
)
def test_a_bad_subscription_is_refused_with_its_cause(client, push_service, change, cause):
    client.force_login(make_user())
    [message] = turn_on(client, push_service, **change).context["messages"]
    assert cause in str(message)
    assert not Device.objects.exists()


def test_devices_and_tests_are_limited(anna, client, push_service, pushes):
    client.force_login(anna)
    first = anna.devices.get()
    for _ in range(MAX_DEVICES - 1):
        push_service.subscribe(anna)
    assert "Remove one first" in turn_on(client, push_service).text
    for _ in range(6):
        page = client.post(reverse("accounts:test_device", args=[first.pk]), follow=True)
    assert "wait a minute" in page.text
    assert [(push.to, push.title) for push in pushes(0)] == [("/0", "Push works")] * 5
    client.post(reverse("accounts:remove_device", args=[first.pk]))
    assert "Push is on" in turn_on(client, push_service).text


def test_a_device_follows_a_guest_who_signs_in_and_ends_with_signing_out(
    anna, client, push_service
):
    account = User.objects.create_user("anna", password="a long table of oak")
    elsewhere = anna.devices.get()
    client.force_login(anna)
    turn_on(client, push_service)
    client.post(reverse("account_login"), {"login": "anna", "password": "a long table of oak"})
    assert account.devices.count() == 1
    client.post(reverse("account_logout"))
    assert list(Device.objects.all()) == [elsewhere]


def test_over_plain_http_the_page_says_why_push_is_off(client):
    client.force_login(make_user())
    url = reverse("accounts:notices")
    plain, secure = client.get(url).text, client.get(url, secure=True).text
    assert "Push is off, since" in plain
    assert "data-push-key" not in plain
    assert "Push is off" not in secure
    assert site_keys().server_key in secure


def start_url(client, headers=IPHONE):
    return client.get(reverse("manifest"), headers=headers).json()["start_url"]


def test_a_guest_arrives_on_the_home_screen_as_themselves_once(anna, client, time):
    client.force_login(anna)
    assert start_url(client, {}) == "/"
    url, icon, other = start_url(client), Client(), Client()
    time.passes(60)
    assert "Go on as <bdi>Anna" in icon.get(url).text
    assert "_auth_user_id" not in icon.session
    icon.post(url)
    assert icon.session["_auth_user_id"] == str(anna.pk)
    assert icon.get(url).url == "/"
    assert "no longer knows you" in other.post(url).text
    late = start_url(client)
    time.passes(24 * HOUR + 1)
    assert "no longer knows you" in other.post(late).text


def test_no_icon_signs_in_to_an_account(anna, client):
    client.force_login(anna)
    url = start_url(client)
    User.objects.filter(pk=anna.pk).update(is_guest=False)
    assert start_url(client) == "/"
    assert "no longer knows you" in Client().post(url).text


def test_a_new_password_ends_push_on_the_other_devices(client, push_service):
    account = User.objects.create_user("anna", password="a long table of oak")
    push_service.subscribe(account)
    client.force_login(account)
    turn_on(client, push_service)
    new = dict.fromkeys(["password1", "password2"], "a round table of ash")
    client.post(reverse("account_change_password"), {"oldpassword": "a long table of oak", **new})
    assert str(account.devices.get()) == "iPhone · Safari"


def test_a_new_push_waits_for_a_busy_service_and_is_as_urgent_as_its_first_turn(
    anna, pushes, push_service
):
    push_service.answers = [(429, {"Retry-After": "600"})]
    started_match(anna, "Ben", **SLOW)
    pushes()
    for hours in 1, 48:
        started_match(anna, "Cleo", **SLOW | {"turn_seconds": hours * HOUR})
    assert pushes() == []
    assert [push.headers["Urgency"] for push in pushes(600)] == ["normal", "high"]


def test_what_a_dead_server_delayed_keeps_quiet_hours_and_gives_way_to_its_warning(
    anna, mail_server, time
):
    give_address(anna, "anna@club.example").devices.all().delete()
    started_match(anna, "Ben", **SLOW | {"turn_seconds": 12 * HOUR})
    mail_server.stop()
    time.passes(120)
    sweep_mail()
    mail_server.start()
    now = timezone.now()
    quiet = {"quiet_from": now.time(), "quiet_until": (now + timedelta(hours=10)).time()}
    User.objects.filter(pk=anna.pk).update(time_zone="UTC", **quiet)
    for hours in 1, 8, 1:
        assert mail_server.messages == []
        time.passes(hours * HOUR)
        sweep_reminders()
        sweep_mail()
    assert [each["Subject"] for each in mail_server.messages] == [
        "Your time is running out in a match"
    ]
