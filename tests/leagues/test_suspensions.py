import json
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import home_screen
from accounts.cleanup import clear_guests
from accounts.email_login import reset_path
from accounts.models import MailKind, Notice, User
from accounts.notices.kinds import KINDS, Kind, Message, current_messages
from accounts.privacy import delete_account
from accounts.suspensions import suspend_account
from accounts.tokens import make_token
from core.refusals import Refused
from games.models import Match, Seat
from games.selectors.invitations import pending_invitations
from games.services.invitations import invite
from leagues.disputes.selectors.access import arbiters_of
from leagues.selectors.suspensions import consequences_for_the_suspended, consequences_of_suspending
from leagues.services import entries
from leagues.services.links import replace_link
from leagues.services.members import add_members
from leagues.services.merging import merge_members
from leagues.services.suspensions import lift_suspension, suspend
from tests.accounts.visits import PASSWORD, sign_in, sign_up
from tests.support.disputes import administrator, dispute_on
from tests.support.leagues import entry_of, make_club, make_league, open_matchday, organiser_of
from tests.support.mail import give_address, waiting_mails
from tests.support.matchdays import statuses
from tests.support.matches import at_once, fresh, make_user, seat_at, started_match, waiting_match
from tests.support.seeks import seek
from tests.support.series import make_series
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db
WHY = "/why/"
DAY = 86400


def why(user):
    return WHY


@pytest.fixture(autouse=True)
def _page(settings):
    settings.SUSPENSION_PAGE = f"{__name__}.why"


@pytest.fixture
def anna():
    return User.objects.create_user("anna", password=PASSWORD, name="Anna")


def for_a_day(user):
    return suspend(user=user, until=timezone.now() + timedelta(days=1))


def play_a_bot(client):
    return client.post(reverse("games:play_a_bot", args=["zaxo"]))


def new_guest(client):
    play_a_bot(client)
    return User.objects.filter(is_guest=True).latest("pk")


def seen_as(client):
    return client.get(reverse("games:rules"), follow=False).wsgi_request.user


def test_a_returning_browser_is_told_once_and_then_reads_as_a_stranger(client, anna):
    client.force_login(anna)
    suspend(user=anna, until=None)
    assert (
        client.get("/manifest.webmanifest", headers={"Sec-Fetch-Mode": "cors"}).status_code != 302
    )
    assert client.get("/").url == WHY
    assert client.get("/").status_code == 200
    assert seen_as(client).is_anonymous
    assert play_a_bot(client).url == sign_up(client).url == sign_in(client).url == WHY
    assert User.objects.count() == 1


def test_an_open_table_is_led_to_the_reason(client):
    suspend(user=new_guest(client), until=None)
    assert client.get("/banner/", headers={"HX-Request": "true"})["HX-Redirect"] == WHY


@pytest.mark.parametrize("way", ["account_logout", "accounts:delete"])
def test_leaving_before_the_suspension_is_no_way_round_it(client, way):
    gus = new_guest(client)
    client.post(reverse(way), {"understood": "on"})
    done = suspend(user=gus, until=None)
    assert play_a_bot(client).url == WHY
    lift_suspension(user=gus, done=done)
    assert new_guest(client) != gus


def test_the_browser_can_still_sign_in_to_another_account(client, anna):
    gus = new_guest(client)
    suspend(user=gus, until=None)
    client.get("/")
    sign_in(client)
    assert seen_as(client) == anna
    assert not anna.seats.exists()
    client.post(reverse("account_logout"))
    assert play_a_bot(client).url == WHY


def test_a_guest_gets_their_matches_back_when_it_ends(client, time):
    gus = new_guest(client)
    for_a_day(gus)
    client.get("/")
    client.post(reverse("account_logout"))
    assert play_a_bot(client).url == WHY
    time.passes(DAY)
    assert seen_as(client) == gus


def test_an_accounts_session_ends_even_if_it_stays_away_throughout(client, anna, time):
    client.force_login(anna)
    for_a_day(anna)
    time.passes(DAY)
    assert seen_as(client).is_anonymous
    sign_in(client)
    assert seen_as(client) == anna


def test_a_wrong_password_learns_nothing_and_the_right_one_marks_the_browser(client, anna):
    suspend(user=anna, until=None)
    assert sign_in(client, password="wrong").status_code == 200
    assert sign_in(client).url == play_a_bot(client).url == WHY


def test_a_code_or_a_new_password_leads_only_to_the_reason(client, anna, mail_server):
    suspend(user=give_address(anna, "anna@example.org"), until=None)
    client.post(reverse("account_request_login_code"), {"email": "anna@example.org"})
    code = anna.mails.get().context["code"]
    assert client.post(reverse("account_confirm_login_code"), {"code": code}).url == WHY
    new = "radish-and-mustard"
    client.post(client.get(reset_path(anna)).url, {"password1": new, "password2": new})
    assert seen_as(client).is_anonymous
    assert sign_in(client, password=new).url == WHY


def test_the_home_screen_leads_only_to_the_reason(client, rf):
    request = rf.get("/", headers={"User-Agent": "iPhone"})
    request.user = new_guest(Client())
    suspend(user=request.user, until=None)
    assert client.post(home_screen.start_path(request)).url == WHY
    assert seen_as(client).is_anonymous


def test_no_personal_link_or_merge_gets_round_it(client):
    gus, other = add_members(club=make_club(), people=[("Gus", ""), ("Gustav", "")])
    suspend(user=gus.user, until=None)
    assert client.post(reverse("leagues:personal_link", args=[gus.link])).url == WHY
    assert seen_as(client).is_anonymous
    with pytest.raises(Refused, match="Gus is suspended"):
        replace_link(member=gus)
    with pytest.raises(Refused, match="Gus is suspended"):
        merge_members(member=other, duplicate=gus)


def test_a_token_is_told_why_and_stays_ended(client, anna):
    headers = {"Authorization": f"Bearer {make_token(user=anna, name='Bot')}"}
    done = suspend(user=anna, until=None)
    answer = client.get(reverse("api:who_am_i"), headers=headers)
    assert answer.status_code == 401
    assert "account is suspended" in answer.json()["detail"]
    lift_suspension(user=anna, done=done)
    assert "Make a new one" in client.get(reverse("api:who_am_i"), headers=headers).json()["detail"]


def test_nobody_waits_for_them_and_lifting_gives_back_seats_and_seeks(anna, push_service):
    push_service.subscribe(anna)
    seek(anna)
    duel, trio = started_match(anna, "Ben"), started_match(anna, "Cleo", "Dora")
    hosted, joined = waiting_match(anna, None, public=True), waiting_match("Emil", anna, None)
    other = waiting_match("Finn", None)
    invite(seat=seat_at(other, 1), player=anna, sender=other.host)
    said = " ".join(consequences_of_suspending(user=anna, until=None))
    assert re.findall(r"\d+ \w+", said) == [
        "1 device",
        "1 seek",
        "1 open",
        "2 matches",
        "2 running",
    ]

    done = json.loads(json.dumps(suspend(user=anna, until=None)))
    assert "You have forfeited 2 running matches." in consequences_for_the_suspended(done)
    assert (fresh(duel).has_result, seat_at(trio, 0).forfeited) == (True, True)
    assert (fresh(hosted).was_called_off, seat_at(joined, 1).is_open) == (True, True)
    assert [*anna.devices.all(), *anna.seeks.filter(ended_at=None), *pending_invitations()] == []
    with pytest.raises(Refused, match="cannot be invited"):
        invite(seat=seat_at(joined, 1), player=anna, sender=joined.host)

    lift_suspension(user=anna, done=done)
    assert fresh(duel).status == Match.Status.PLAYING
    assert not anna.seats.filter(forfeited=True).exists()
    assert anna.seeks.get().ended_at is None
    assert_sound()


def test_a_match_that_ended_long_ago_stays_over(anna, time):
    match = started_match(anna, "Ben")
    done = suspend(user=anna, until=None)
    time.passes(4 * DAY)
    lift_suspension(user=anna, done=done)
    assert fresh(match).has_result


def test_for_a_time_they_stay_entered_but_are_not_seated(time):
    league = make_league(["Anna", "Ben", "Cleo"])
    for_a_day(entry_of(league, "Anna").member.user)
    open_matchday(league, 1)
    assert statuses(league) == {"Anna": "absent", "Ben": "present", "Cleo": "present"}
    time.passes(DAY)
    open_matchday(league, 2)
    assert Seat.objects.filter(player__name="Anna").count() == 1


@pytest.mark.parametrize("has_played", [False, True])
def test_for_good_their_entry_is_withdrawn_until_it_is_lifted(has_played):
    league = make_league(["Anna", "Ben"], clock_kind="correspondence")
    if has_played:
        open_matchday(league, 1)
    anna = entry_of(league, "Anna").member.user
    done = suspend(user=anna, until=None)
    assert league.entries.filter(withdrawn_at=None).count() == 1
    lift_suspension(user=anna, done=done)
    assert league.entries.filter(withdrawn_at=None).count() == 2
    assert anna.seats.filter(forfeited=False, match__finished_at=None).count() == has_played


def test_they_leave_a_series_and_come_back_to_it():
    series = make_series()
    user = series.entries.first().member.user
    done = suspend(user=user, until=None)
    assert series.entries.count() == 7
    lift_suspension(user=user, done=done)
    assert series.entries.count() == 8
    assert_sound()


def test_lifting_gives_no_seat_to_an_entry_that_an_organiser_has_withdrawn():
    league = make_league(["Anna", "Ben"], clock_kind="correspondence")
    open_matchday(league, 1)
    anna = entry_of(league, "Anna").member.user
    done = for_a_day(anna)
    entries.withdraw(entry=entry_of(league, "Anna"))
    lift_suspension(user=anna, done=done)
    assert anna.seats.get().forfeited


def test_they_hear_of_rulings_and_of_nothing_else(anna, monkeypatch):
    for choice in MailKind:
        kind = Kind(look_up=lambda notice: Message("News"), choice=choice, reader=None)
        monkeypatch.setitem(KINDS, f"of_{choice}", kind)
    suspend(user=anna, until=None)
    notices = [Notice(pk=n, user=anna, kind=f"of_{each}") for n, each in enumerate(MailKind, 1)]
    assert [notice.kind for notice in current_messages(notices)] == ["of_ruling"]


def test_mail_that_was_waiting_is_dropped(anna, mail_server):
    match = waiting_match("Ben", None, clock_kind="correspondence")
    invite(seat=seat_at(match, 1), player=give_address(anna, "anna@example.org"), sender=match.host)
    assert waiting_mails()
    suspend_account(user=anna, until=None)
    assert not waiting_mails()


def test_neither_clearing_away_nor_deletion_ends_it(time):
    gus = User.objects.create_user("gus", is_guest=True)
    suspend(user=gus, until=None)
    time.passes(40 * DAY)
    clear_guests()
    delete_account(user=User.objects.get(pk=gus.pk))
    assert User.objects.get(pk=gus.pk).is_suspended


def test_the_preview_warns_of_a_club_that_is_left_without_an_organiser():
    said = consequences_of_suspending(user=organiser_of(make_club()), until=None)
    assert "Nobody else organises Zum Hirschen" in said[-1]


def test_a_dispute_does_not_wait_for_a_suspended_organiser():
    league, admin = make_league(["Anna", "Ben"], clock_kind="correspondence"), administrator()
    dispute = dispute_on(open_matchday(league, 1).tables.get().match)
    olga = organiser_of(league.club)
    assert list(arbiters_of(dispute)) == [olga]
    for_a_day(olga)
    assert list(arbiters_of(dispute)) == [admin]


def test_what_is_refused(anna):
    with pytest.raises(Refused, match="administrator cannot"):
        suspend(user=administrator(), until=None)
    with pytest.raises(Refused, match="in the future"):
        suspend(user=anna, until=timezone.now())
    for_a_day(anna)
    with pytest.raises(Refused, match="already suspended"):
        suspend(user=anna, until=None)


def test_lifting_an_earlier_suspension_leaves_a_later_one_as_it_is(anna, time):
    match = started_match(anna, make_user(), make_user())
    first = for_a_day(anna)
    time.passes(DAY)
    suspend(user=anna, until=None)
    lift_suspension(user=anna, done=first)
    assert User.objects.get(pk=anna.pk).is_suspended
    assert seat_at(match, 0).forfeited


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_two_opponents_can_be_suspended_at_once():
    league = make_league(["Anna", "Ben", "Cleo"], clock_kind="correspondence")
    open_matchday(league, 1)
    anna, ben = (entry_of(league, name).member.user for name in ("Anna", "Ben"))
    started_match(anna, ben, make_user())
    results = at_once(lambda: suspend(user=anna, until=None), lambda: suspend(user=ben, until=None))
    assert [type(each) for each in results] == [dict, dict]
    assert league.entries.filter(withdrawn_at=None).count() == 1
