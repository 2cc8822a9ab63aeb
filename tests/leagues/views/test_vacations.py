from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.guests import new_guest
from accounts.models import User
from accounts.signals import guest_merged
from games.models import Vacation
from games.selectors.vacations import days_left
from games.services.vacations import book_vacation, end_vacation
from leagues.services import links, members, merging
from tests.support.leagues import make_club, make_member, organiser_of
from tests.support.matches import fresh, make_user, seat_at, started_match

pytestmark = pytest.mark.django_db
WEEK = {"first_day": "2031-06-01", "last_day": "2031-06-07"}
PAGE = "/vacation/"


@pytest.fixture(autouse=True)
def _first_of_june(time):
    time.traveller.move_to(datetime(2031, 6, 1, tzinfo=UTC))


def away(player, first, last):
    now = timezone.now()
    book_vacation(player=player, starts_at=now + timedelta(first), ends_at=now + timedelta(last))


def test_a_vacation_holds_the_clock_and_ending_it_gives_the_rest_back(client, time):
    match = started_match(clock_kind="correspondence", turn_seconds=86400, vacation_days=5)
    client.force_login(seat_at(match, match.turn).player)
    assert "23 days are left for 2031" in client.post(PAGE, WEEK, follow=True).text
    assert fresh(match).deadline is None
    time.passes(2 * 86400)
    page = client.post(reverse("games:end_vacation", args=[Vacation.objects.get().pk]), follow=True)
    assert "28 days are left for 2031" in page.text
    assert "allows 5 days in this match. Left: 3." in page.text
    assert fresh(match).deadline == timezone.now() + timedelta(days=1)


@pytest.mark.parametrize("last_day", ["2031-05-31", "2031-07-01", "9999-12-31", "0001-01-01", ""])
def test_bad_dates_are_explained_and_book_nothing(client, last_day):
    client.force_login(make_user())
    assert client.post(PAGE, WEEK | {"last_day": last_day}).context["form"].errors
    assert not Vacation.objects.exists()


def test_only_an_organiser_enters_one_only_on_request_and_the_member_sees_who(client):
    club = make_club()
    member = make_member(club, "Anna")
    url = reverse("leagues:member_vacation", args=[club.id, member.pk])
    client.force_login(make_member(club, "Ben").user)
    assert client.post(url, WEEK | {"was_asked": "on"}).status_code == 403
    client.force_login(organiser_of(club))
    assert "member’s request" in client.post(url, WEEK).text
    assert not Vacation.objects.exists()
    assert "End it now" in client.post(url, WEEK | {"was_asked": "on"}, follow=True).text
    client.force_login(member.user)
    assert "Entered by <bdi>Olga</bdi>" in client.get(PAGE).text


def test_nobody_ends_a_vacation_that_another_booked(client):
    club = make_club()
    member = make_member(club, "Anna")
    away(member.user, 1, 3)
    pk = Vacation.objects.get().pk
    client.force_login(organiser_of(club))
    client.post(reverse("games:end_vacation", args=[pk]))
    client.post(reverse("leagues:end_member_vacation", args=[club.id, member.pk, pk]))
    assert days_left(member.user)[2031] == 28


def test_merged_members_are_away_whenever_either_was_and_pay_once():
    club = make_club()
    member, duplicate = make_member(club, "Anna"), make_member(club, "Anna")
    away(member.user, 3, 5)
    away(duplicate.user, 1, 8)
    merging.merge_members(member=member, duplicate=duplicate)
    spans = member.user.vacations.values_list("starts_at__day", "ends_at__day")
    assert list(spans) == [(2, 4), (4, 6), (6, 9)]


def test_a_new_link_keeps_the_vacation():
    member = make_member(make_club(), "Anna")
    away(member.user, 0, 4)
    links.replace_link(member=member)
    member.refresh_from_db()
    assert days_left(member.user)[2031] == 26


def test_a_guests_vacation_follows_them_to_their_account():
    guest, user = new_guest("Gus"), make_user()
    guest.save()
    away(guest, 0, 4)
    guest_merged.send(sender=User, guest=guest, user=user)
    assert days_left(user)[2031] == 26


def test_an_organiser_who_tried_a_members_link_does_not_get_their_vacation():
    club = make_club()
    members.add_members(club=club, people=[("Gus", "")])
    guest = club.members.get(name="Gus").user
    away(guest, 0, 4)
    guest_merged.send(sender=User, guest=guest, user=organiser_of(club))
    assert not organiser_of(club).vacations.exists()


def test_an_extended_vacation_is_told_with_its_last_return(client):
    match = started_match(clock_kind="correspondence", turn_seconds=86400)
    player = seat_at(match, 0).player
    for first, last in [(0, 3), (3, 5), (5, 9), (12, 14)]:
        away(player, first, last)
    assert fresh(match).hold_ends == timezone.now() + timedelta(9)
    client.force_login(seat_at(match, 1).player)
    assert "back on Tuesday, 10 June" in client.get(match.get_absolute_url()).text
    client.force_login(player)
    page = client.get(PAGE).text
    assert (page.count("extended by the next booking"), page.count("back on")) == (2, 2)

    end_vacation(vacation=player.vacations.all()[1])
    assert fresh(match).hold_ends == timezone.now() + timedelta(3)


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
@pytest.mark.parametrize("by_organiser", [False, True])
def test_days_and_years_are_counted_in_the_players_zone(client, zone, by_organiser):
    member = make_member(make_club(), "Anna")
    User.objects.filter(pk=member.user_id).update(time_zone=zone)
    player = User.objects.get(pk=member.user_id)
    client.force_login(organiser_of(member.club) if by_organiser else player)
    desk = reverse("leagues:member_vacation", args=[member.club_id, member.pk])
    days = {"first_day": "2031-12-02", "last_day": "2032-01-30", "was_asked": "on"}
    page = client.post(desk if by_organiser else PAGE, days, follow=True).text
    assert player.vacations.get().starts_at == datetime(2031, 12, 2, tzinfo=ZoneInfo(zone))
    assert days_left(player) == {2031: 0, 2032: 0}
    assert "back on 31 Jan 2032" in page


def test_a_year_that_another_zone_has_overdrawn_does_not_block_the_next():
    player = make_user()
    start = datetime(2032, 1, 1, tzinfo=UTC)
    book_vacation(player=player, starts_at=start - timedelta(2), ends_at=start + timedelta(30))
    player.time_zone = "Pacific/Auckland"
    away(player, 1, 3)
    assert player.vacations.count() == 2
