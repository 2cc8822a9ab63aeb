import pytest

from core.refusals import Refused
from games.services import seats
from leagues.disputes.selectors.access import arbiters_of, disputes_heard_by
from leagues.disputes.services import disputes
from leagues.models import Member
from leagues.services import entries
from tests.support.disputes import administrator, dispute_on, reverse, rule
from tests.support.leagues import make_club, make_league, make_member, organiser_of, play_matchday
from tests.support.matches import seat_at, started_match

pytestmark = pytest.mark.django_db
WEEK = 7 * 86400


def played(league):
    return play_matchday(league, 1).tables.get().match


def test_a_dispute_is_heard_only_by_its_own_club_and_the_administrator():
    league, other = make_league(2), make_club("Other")
    dispute, casual = dispute_on(played(league)), dispute_on(started_match())
    arbiter = make_member(league.club, "Arno", is_arbiter=True).user
    for user in (arbiter, organiser_of(league.club)):
        assert list(disputes_heard_by(user)) == [dispute]
    assert not disputes_heard_by(organiser_of(other))
    assert not disputes_heard_by(make_member(league.club, "Mia").user)
    assert set(disputes_heard_by(administrator())) == {dispute, casual}
    assert list(arbiters_of(casual)) == [administrator()]


def test_one_person_in_every_office_names_a_member_for_the_dispute_and_another_for_the_appeal():
    boss = administrator()
    league = make_league(1, club=make_club(organiser=boss))
    entries.enter(league=league, members=[Member.objects.get(user=boss)])
    match = played(league)
    dispute, rival = dispute_on(match), match.seats.exclude(player=boss).get()
    mia, nils = (make_member(league.club, name).user for name in ("Mia", "Nils"))
    assert not arbiters_of(dispute)
    with pytest.raises(Refused, match="not for you to rule"):
        rule(dispute, "dismiss", by=boss)
    with pytest.raises(Refused, match="no part in this dispute"):
        disputes.name_arbiter(dispute=dispute, by=boss, arbiter=rival.player)
    disputes.name_arbiter(dispute=dispute, by=boss, arbiter=mia)
    with pytest.raises(Refused, match="not for you to name"):
        disputes.name_arbiter(dispute=dispute, by=boss, arbiter=nils)
    ruling = rule(dispute, "adjust", by=mia, seat=rival, points=-5)

    appeal = disputes.appeal(dispute=dispute, seat=rival, text="Too harsh.")
    with pytest.raises(Refused, match="no part in this dispute"):
        disputes.name_arbiter(dispute=appeal, by=boss, arbiter=mia)
    with pytest.raises(Refused, match="has been appealed"):
        rule(dispute, "dismiss", by=mia)
    disputes.name_arbiter(dispute=appeal, by=boss, arbiter=nils)
    reverse(ruling, dispute=appeal, by=nils)
    appeal.refresh_from_db()
    assert not appeal.is_open
    assert list(disputes_heard_by(nils)) == [appeal]
    for each in (dispute, appeal):
        with pytest.raises(Refused, match="only once"):
            disputes.appeal(dispute=each, seat=rival, text="Again.")


def test_disputes_and_appeals_have_a_week(time):
    match = started_match()
    seats.resign(seat=seat_at(match, 0))
    time.passes(WEEK)
    dispute = dispute_on(match)
    assert dispute_on(match) == dispute
    rule(dispute, "dismiss")
    time.passes(WEEK + 1)
    with pytest.raises(Refused, match="within 7 days of the match"):
        dispute_on(match, 1)
    with pytest.raises(Refused, match="within 7 days of the ruling"):
        disputes.appeal(dispute=dispute, seat=seat_at(match, 0), text="No.")
