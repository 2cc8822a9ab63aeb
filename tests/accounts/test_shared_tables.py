"""Signing in where the guest and the account both have a seat."""

import pytest

from games.selectors.table import table_for
from games.services.seats import resign
from leagues.services.members import add_members
from tests.accounts.visits import sign_in
from tests.support.leagues import make_club, organiser_of
from tests.support.matches import fresh, seat_at, started_match

pytestmark = pytest.mark.django_db


def test_the_guest_withdraws_so_that_nobody_waits_and_is_told(client, anna, guest):
    match = started_match(guest, anna, "Ben")
    page = client.get(sign_in(client).url).text
    assert "two seats in 1 match, so the guest Merry Otter has withdrawn" in page
    assert [seat.forfeited for seat in match.seats.all()] == [True, False, False]
    assert fresh(match).bot_due
    assert not table_for(match_id=match.id, viewer=anna).agreements.to_hand_back


def test_a_finished_match_keeps_its_result(client, anna, guest):
    match = started_match(guest, anna)
    resign(seat=seat_at(match, 1))
    assert "two seats" not in client.get(sign_in(client).url).text
    assert (seat_at(match, 0).player, seat_at(match, 0).place) == (guest, 1)


def test_a_member_whose_link_an_organiser_tried_keeps_the_seat(client, anna):
    club = make_club()
    club.members.filter(is_organiser=True).update(user=anna)
    (greta,) = add_members(club=club, people=[("Greta", "")])
    match = started_match(greta.user, organiser_of(club))
    client.force_login(greta.user)
    assert "Greta stays a separate member" in client.get(sign_in(client).url).text
    assert not seat_at(match, 0).forfeited
