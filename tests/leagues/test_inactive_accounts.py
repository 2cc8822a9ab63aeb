import pytest

from accounts.models import User
from core.refusals import Refused
from games.models import Seat
from leagues.models import Post
from leagues.selectors.matchdays import board_of
from leagues.selectors.posts import readers_of
from leagues.services import attendance, dates, draws, opening
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, entry_of, make_league, make_member, open_matchday, tick
from tests.support.matchdays import organiser, statuses

pytestmark = pytest.mark.django_db
NAMES = ["Anna", "Ben", "Cleo"]


def switch(name, *, on):
    User.objects.filter(name=name).update(is_active=on)


def seated():
    return sorted(Seat.objects.values_list("player__name", flat=True))


@pytest.mark.parametrize("clock_kind", ["none", "live", "correspondence"])
def test_an_inactive_account_is_absent_even_if_it_was_ticked(clock_kind):
    league = make_league(NAMES, clock_kind=clock_kind)
    switch("Anna", on=False)
    open_matchday(league, 1)
    assert seated() == ["Ben", "Cleo"]
    assert statuses(league)["Anna"] == "absent"


def test_the_desk_says_why_and_gives_it_no_bye():
    league = make_league(NAMES)
    tick(league, 1)
    switch("Anna", on=False)
    page = organiser(league).get("matchday_desk").text
    assert "2 of 3 play" in page
    assert page.count("inactive account, not drawn") == 1
    draws.draw(matchday=day(league, 1))
    assert board_of(day(league, 1)).unseated == []


@pytest.mark.parametrize(("on", "players"), [(False, NAMES[1:]), (True, NAMES)])
def test_a_preview_from_before_the_switch_is_drawn_again(time, on, players):
    league = make_league(NAMES, clock_kind="correspondence")
    switch("Anna", on=not on)
    draws.draw(matchday=day(league, 1))
    switch("Anna", on=on)
    with pytest.raises(Refused, match="draw again"):
        opening.publish(matchday=day(league, 1))
    time.passes(86400)
    sweep_leagues()
    assert seated() == players


def test_publishing_such_a_preview_leads_back_to_the_roll():
    league = make_league(NAMES, clock_kind="correspondence")
    draws.draw(matchday=day(league, 1))
    switch("Anna", on=False)
    olga = organiser(league)
    assert "Draw the tables" in olga.post("publish", revision=olga.revision).text
    assert seated() == []


@pytest.mark.parametrize(
    ("off", "players"), [("Anna", ["Ben", "Cleo", "Sam"]), ("Sam", ["Ben", "Cleo"])]
)
def test_with_a_substitute_it_is_their_account_that_counts(off, players):
    league = make_league(NAMES)
    sam = make_member(league.club, "Sam")
    attendance.name_substitute(
        matchday=day(league, 1), entry=entry_of(league, "Anna"), substitute=sam
    )
    switch(off, on=False)
    open_matchday(league, 1)
    assert seated() == players


def test_an_inactive_account_is_no_substitute_and_gets_no_news():
    league = make_league(NAMES)
    make_member(league.club, "Sam")
    User.objects.filter(name__in=["Anna", "Sam"]).update(is_active=False)
    ben, sam = entry_of(league, "Ben"), league.club.members.get(name="Sam")
    with pytest.raises(Refused, match="account of Sam is inactive"):
        attendance.name_substitute(matchday=day(league, 1), entry=ben, substitute=sam)
    dates.cancel_matchday(matchday=day(league, 1))
    assert [member.name for member in readers_of(Post.objects.get())] == ["Ben", "Cleo"]
