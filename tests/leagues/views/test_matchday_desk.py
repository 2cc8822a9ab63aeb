import re
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.models import Round
from leagues.services import entries
from leagues.services.locking import locked_league
from leagues.services.members import add_members
from leagues.urls.matchdays import desk
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    make_member,
    open_matchday,
    organiser_of,
    tick,
)
from tests.support.matchdays import Visitor, live_league, member, organiser, statuses
from tests.support.matches import all_ready, fresh

pytestmark = pytest.mark.django_db


def places(league):
    rows = day(league, 1).attendances.values_list("entry", "table__number", "position")
    return {entry: (table, position) for entry, table, position in rows}


def typed(form, moment):
    return {f"{form}-date": f"{moment:%Y-%m-%d}", f"{form}-time": f"{moment:%H:%M}"}


@pytest.mark.parametrize(("is_public", "outsiders_get"), [(True, 403), (False, 404)])
def test_every_page_of_the_desk_is_for_this_clubs_organisers(is_public, outsiders_get):
    league = make_league(4, club=make_club(is_public=is_public))
    table = open_matchday(league, 1).tables.get()
    visitors = {
        member(league, "Player 00"): 403,
        Visitor(league): outsiders_get,
        Visitor(league, organiser_of(make_club("Other"))): outsiders_get,
    }
    for pattern in desk:
        args = [table.pk] if pattern.pattern.converters else []
        for visitor, refusal in visitors.items():
            url = visitor.url(pattern.name, *args)
            answers = {visitor.client.get(url).status_code, visitor.client.post(url).status_code}
            assert answers - {405} == {refusal}, pattern.name


def test_a_tick_does_not_undo_a_check_in_that_came_after_the_page():
    league = live_league(3)
    olga = organiser(league)
    olga.get("matchday_desk")
    member(league, "Player 00").post("check_in")
    olga.post("tick", excused=entry_of(league, "Player 01").pk)
    assert statuses(league) == {"Player 00": "present", "Player 01": "excused"}
    olga.post("tick_all")
    assert sorted(statuses(league).values()) == ["excused", "present", "present"]


def test_a_thousand_entrants_are_ticked_at_once_and_found_by_name():
    league = make_league(["Özlem Ünal"])
    people = [(f"Player {number}", "") for number in range(999)]
    entries.enter(league=league, members=add_members(club=league.club, people=people))
    olga = organiser(league)
    assert "1000 of 1000 play" in olga.post("tick_all").text
    assert [str(row) for row in olga.get("matchday_desk", q="ozlem").context["page"]] == [
        "Özlem Ünal"
    ]


def test_a_walk_in_sent_twice_is_added_once_and_a_namesake_is_queried():
    league = make_league(2)
    olga = organiser(league)
    for _ in range(2):
        assert "Walter is entered" in olga.post("walk_in", name="Walter", once="key").text
    olga.post("walk_in", member=make_member(league.club, "Mia").pk)
    assert statuses(league) == {"Walter": "present", "Mia": "present"}
    assert league.entries.count() == 4
    assert "already has a member called" in olga.post("walk_in", name="player 00").text
    assert "Either choose a member" in olga.post("walk_in", name="").text


def test_a_refused_walk_in_leaves_no_member_behind():
    league = make_league(2)
    open_matchday(league, 1)
    assert "already published" in organiser(league).post("walk_in", name="Walter").text
    assert not User.objects.filter(name="Walter").exists()


def test_a_double_click_draws_swaps_and_publishes_once():
    league = make_league(4, table_size=2)
    olga = organiser(league)
    tick(league, 1)
    olga.post("draw")
    drawn = places(league)
    olga.post("draw")
    assert places(league) == drawn

    one, other, *_ = drawn
    assert "exactly two" in olga.post("swap", entries=[one]).text
    seen = olga.revision
    for _ in range(2):
        olga.post("swap", entries=[one, other], revision=seen)
    swapped = drawn | {one: drawn[other], other: drawn[one]}
    assert places(league) == swapped

    assert "out of date" in olga.post("publish", revision=seen).text
    assert day(league, 1).is_ahead
    seen = olga.revision
    for _ in range(2):
        assert "out of date" not in olga.post("publish", revision=seen).text
    assert places(league) == swapped
    assert day(league, 1).tables.exclude(match=None).count() == 2


def test_a_draw_is_taken_back_only_from_a_page_that_showed_it():
    league = live_league(4)
    olga = organiser(league)
    open_matchday(league, 1)
    assert "moves made so far are lost" in olga.get("take_back").text
    seen = olga.revision
    assert "4 of 4 play" in olga.post("take_back", revision=seen).text
    open_matchday(league, 1)
    olga.post("take_back", revision=seen)
    assert day(league, 1).status == "open"


def test_only_a_change_to_the_draw_itself_makes_its_page_out_of_date(time):
    league = live_league(4, table_size=2)
    olga = organiser(league)
    tick(league, 1)
    olga.post("draw")

    def twice_after_a_sweep(action, page="matchday_desk", **data):
        [seen] = re.findall(r'name="revision" value="(\w+)"', olga.get(page).text)
        with locked_league(league.id):
            pass
        return ["out of date" in olga.post(action, revision=seen, **data).text for _ in range(2)]

    assert twice_after_a_sweep("swap", entries=list(places(league))[:2]) == [False, True]
    assert twice_after_a_sweep("publish") == [False, False]
    assert twice_after_a_sweep("add_time") == [False, True]
    assert twice_after_a_sweep("take_back", "take_back") == [False, False]
    assert day(league, 1).is_ahead


def test_a_matchday_or_one_table_changes_to_in_person():
    league = live_league(8)
    olga = organiser(league)
    olga.post("matchday_venue", in_person="")
    assert day(league, 1).in_person
    olga.post("matchday_venue")
    first, _ = open_matchday(league, 1).tables.all()
    olga.post("table_venue", table=first.pk)
    assert [table.match.is_on_paper for table in day(league, 1).tables.all()] == [True, False]
    assert "that table is gone" in olga.post("table_venue", table="x").text


def test_tables_are_paused_resumed_and_given_time_once(time):
    league = live_league(8)
    olga = organiser(league)
    first, second = open_matchday(league, 1).tables.all()
    all_ready(first.match)
    text = olga.post("pause").text
    for words in "round 1 of 1", "to move", "not ready yet", "paused":
        assert words in text
    olga.post("resume", table=second.pk)
    assert [fresh(table.match).is_paused for table in (first, second)] == [True, False]
    seen = olga.revision
    for _ in range(2):
        page = olga.post("add_time", table=first.pk, revision=seen)
    left = [row.time_left for row in page.context["board"].tables]
    assert left == [timedelta(minutes=4), timedelta(minutes=5)]


def test_the_desk_follows_play_and_is_the_same_whatever_the_round_hides(time):
    league = live_league(4)
    olga = organiser(league)
    match = open_matchday(league, 1).tables.get().match
    seen = olga.get("matchday_desk").context["stamp"]
    assert olga.poll("matchday_desk", seen=seen).status_code == 204
    all_ready(match)

    def shown():
        lines = olga.poll("matchday_desk", seen=seen).text.splitlines()
        return [line for line in lines if "csrfmiddlewaretoken" not in line]

    before = shown()
    assert "to move" in "".join(before)
    Round.objects.update(state={}, deal={})
    assert shown() == before


def test_a_substitute_takes_over_a_seat_and_gives_it_back():
    league = live_league(4)
    olga, entry = organiser(league), entry_of(league, "Player 02")
    match = open_matchday(league, 1).tables.get().match
    assert "Susi plays for Player 02." in olga.post("substitute", entry=entry.pk, name="Susi").text
    assert match.seats.filter(player__name="Susi").exists()
    assert "Give the place back" in olga.get("substitute").text
    olga.post("remove_substitute", entry=entry.pk)
    assert match.seats.filter(player=entry.member.user).exists()


def test_an_absence_is_excused_after_the_draw():
    league = make_league(5)
    open_matchday(league, 1, absent=["Player 04"])
    organiser(league).post("tick", excused=entry_of(league, "Player 04").pk)
    assert statuses(league)["Player 04"] == "excused"


def test_a_table_is_postponed_to_a_time_in_the_leagues_zone():
    league = live_league(4, time_zone="Asia/Tokyo")
    olga, table = organiser(league), open_matchday(league, 1).tables.get()
    past = typed("postpone", timezone.now() - timedelta(days=1))
    assert "already passed" in olga.post("table_desk", table.pk, **past).text
    until = (timezone.now() + timedelta(days=3)).replace(second=0, microsecond=0)
    olga.post("table_desk", table.pk, **typed("postpone", until.astimezone(league.zone)))
    table.refresh_from_db()
    assert table.postponed_until == until


def test_an_overdue_table_shows_who_used_the_time_and_is_extended_or_ended(time):
    league = make_league(2, table_size=2, clock_kind="correspondence", turn_seconds=7 * 86400)
    table = open_matchday(league, 1).tables.get()
    time.passes(3 * 86400)
    olga = organiser(league)
    assert "past its closing date" in olga.get("matchday_desk").text
    assert "3 days" in olga.get("table_desk", table.pk).text
    later = typed("extend", timezone.now() + timedelta(days=2))
    page = olga.post("table_desk", table.pk, **later)
    assert "past its closing date" not in page.text
    assert "no result" in olga.post("let_stand", table=table.pk).text
