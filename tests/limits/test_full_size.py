"""Every stated limit at its full size, through pages, sweeps, exports and `verify`."""

import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone
from openpyxl import load_workbook

from accounts.models import Notice
from accounts.privacy import export_account
from core.refusals import LimitReached
from core.sweeping import sweep_all
from games import limits as match_limits
from games.models import Message
from games.services.matches import Terms, create_match
from leagues import limits
from leagues.disputes import limits as dispute_limits
from leagues.disputes.services.disputes import answer
from leagues.models import Post, RosterImport
from leagues.notices.posts import send_on
from leagues.rosters.rows import MAX_ROWS
from leagues.selectors.posts import calls_to_make
from leagues.selectors.rosters import preview_of
from leagues.services import attendance, dates, draws, entries, members, opening, rosters, tables
from leagues.services.clubs import create_club
from leagues.services.leagues import close_season, start_next_season
from leagues.services.results import follow_results, recount
from leagues.tasks import sweep_leagues
from tests.games.api.callers import Caller
from tests.support.crowds import add_crowd, crowded_league
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import (
    day,
    make_club,
    make_league,
    make_member,
    open_matchday,
    organiser_of,
    play_matchday,
)
from tests.support.matches import make_user, started_match

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

LEAGUE_PAGES = ["league", "chart", "projector", "posts", "terms", "desk", "entrants", "calendar"]


@pytest.fixture(autouse=True)
def _no_row_is_put_back(caplog, settings):
    settings.EMAIL_URL, settings.SHARE_URL = "smtp://127.0.0.1", "http://testserver"
    yield
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


def visit(client, names, *args):
    for name in names:
        path = reverse(name if ":" in name else f"leagues:{name}", args=args)
        assert client.get(path).status_code == 200, name


def assert_verified():
    follow_results()
    call_command("verify", stdout=(output := io.StringIO()), verbosity=0)
    assert "No mismatches." in output.getvalue()


def test_the_most_entrants(client):
    most = limits.MAX_ENTRANTS
    league = crowded_league(most, played=1)
    olga = organiser_of(league.club)
    client.force_login(olga)
    with pytest.raises(LimitReached):
        entries.enter(league=league, members=[make_member(league.club, "One more")])

    recount(league=league)
    dates.move_matchday(matchday=day(league, 2), opens_at=timezone.now() + timedelta(days=30))
    sweep_all(Post.objects.all(), lambda post: send_on(post=post))
    assert Notice.objects.exclude(mail_due=None).count() == 2 * most
    visit(client, LEAGUE_PAGES, league.id)
    sheet = client.get(reverse("leagues:standings_xlsx", args=[league.id])).content
    assert load_workbook(io.BytesIO(sheet)).active.max_row == most + 1
    csv = client.get(reverse("leagues:standings_csv", args=[league.id])).content
    assert len(csv.splitlines()) == most + 1
    assert len(Caller(olga).get(f"/leagues/{league.id}/standings").json()["rows"]) == most

    attendance.mark_all_present(matchday=day(league, 2))
    visit(client, ["matchday", "matchday_desk", "substitute", "walk_in"], league.id, 2)
    draws.draw(matchday=day(league, 2))
    opening.publish(matchday=day(league, 2))
    sweep_leagues()
    assert Notice.objects.exclude(mail_due=None).count() == 3 * most
    visit(client, ["matchday", "matchday_desk", "print_seating"], league.id, 2)
    assert_verified()
    following = start_next_season(league=league, name="Next", first_at=timezone.now())
    assert following.entries.count() == most


def test_every_table_of_the_most_entrants_may_be_postponed():
    league = make_league(2)
    matchday = open_matchday(league, 1)
    about = {"league": league, "matchday": matchday, "table": matchday.tables.get(), "due": None}
    most = limits.MAX_ENTRANTS // 2
    Post.objects.bulk_create(Post(kind=Post.Kind.POSTPONED, **about) for _ in range(most))
    assert len(calls_to_make(league)) == most


def test_the_most_matchdays_and_a_final(client):
    most = limits.MAX_MATCHDAYS
    league = crowded_league(8, played=most, agreed_matchdays=most, has_final=True)
    play_matchday(league, most + 1)
    close_season(league=league)
    recount(league=league)
    assert league.posts.filter(kind=Post.Kind.STANDINGS).count() == most + 1
    client.force_login(organiser_of(league.club))
    visit(client, [*LEAGUE_PAGES, "standings_csv", "standings_xlsx"], league.id)
    visit(client, ["breakdown"], league.id, league.entries.first().pk)
    assert_verified()


def test_the_longest_roster_fills_a_club_to_the_most_members(client):
    club = make_club()
    add_crowd(club, limits.MAX_MEMBERS - MAX_ROWS - 1)
    lines = "".join(f"New {n};new{n}@example.org\n" for n in range(MAX_ROWS))
    roster = rosters.begin_import(club=club, data=f"Name;E-Mail\n{lines}".encode())
    client.force_login(organiser_of(club))
    visit(client, ["roster_preview"], club.id, roster.pk)
    rosters.confirm_import(roster=roster, digest=preview_of(roster.rows, club=club).digest)
    assert RosterImport.objects.get().is_confirmed
    assert club.members.count() == limits.MAX_MEMBERS
    with pytest.raises(LimitReached):
        members.add_members(club=club, people=[("One more", "")])
    assert len(preview_of(roster.rows, club=club).lines) == MAX_ROWS
    visit(client, ["club", "members", "link_sheet"], club.id)
    visit(client, ["member", "choose_duplicate"], club.id, club.members.last().pk)
    league = make_league(0, club=club)
    visit(client, ["entrants", "desk"], league.id)
    assert (
        "at most 2000"
        in client.post(reverse("leagues:enter_all", args=[league.id]), follow=True).text
    )


def test_the_most_clubs_and_leagues(client):
    olga = make_user("Olga")
    for number in range(limits.MAX_CLUBS):
        club = create_club(
            founder=olga, name=f"{number:x<{limits.MAX_TITLE_LENGTH}}", is_public=True
        )
    own = club.members.get()
    for _ in range(limits.MAX_LEAGUES):
        league = make_league(0, club=club, agreed_matchdays=1, days_apart=limits.MAX_DAYS)
        league.entries.create(member=own)
    with pytest.raises(LimitReached):
        make_league(0, club=club)
    with pytest.raises(LimitReached):
        create_club(founder=olga, name="One more", is_public=True)
    members.change_member(member=own, name="Olga B", email="")
    client.force_login(olga)
    visit(client, ["clubs", "games:home"])
    visit(client, ["club"], club.id)
    visit(client, ["player"], olga.public_id)
    assert export_account(olga)
    assert_verified()


def test_the_most_open_matches(client):
    anna = make_user("Anna")
    terms = Terms(
        game="zaxo",
        agreed_rounds=match_limits.MAX_ROUNDS,
        turn_seconds=match_limits.MAX_TURN_SECONDS,
        timeout_limit=match_limits.MAX_TIMEOUTS,
        public=True,
    )
    for _ in range(match_limits.MAX_OPEN_MATCHES):
        create_match(host=anna, terms=terms, holders=[anna, None])
    with pytest.raises(LimitReached):
        create_match(host=anna, terms=terms, holders=[anna, None])
    client.force_login(anna)
    visit(client, ["games:home", "games:lobby"])
    assert Caller(anna).get("/matches").status_code == 200
    assert export_account(anna)
    assert_verified()


def test_the_most_rounds_disputes_and_statements(client):
    league = make_league(4, club=make_club(is_public=True), agreed_rounds=match_limits.MAX_ROUNDS)
    table = open_matchday(league, 1).tables.get()
    tables.enter_scores(table=table, rounds=[[30, -2, -4, -6]] * match_limits.MAX_ROUNDS)
    match, texts = table.match, [f"{n:x<{dispute_limits.MAX_TEXT_LENGTH}}" for n in range(11)]
    for seat in match.seats.all():
        for text in texts[: dispute_limits.MAX_DISPUTES_A_SEAT]:
            dispute = dispute_on(match, seat.position, text=text)
    for seat in match.seats.all():
        for text in texts[: dispute_limits.MAX_STATEMENTS_A_SEAT]:
            answer(dispute=dispute, seat=seat, text=text)
    with pytest.raises(LimitReached):
        dispute_on(match, text=texts[-1])
    with pytest.raises(LimitReached):
        answer(dispute=dispute, seat=seat, text=texts[-1])
    rule(dispute, "dismiss")
    sweep_leagues()
    client.force_login(seat.player)
    visit(client, ["games:table", "disputes:of_match"], match.id)
    visit(client, ["disputes:mine"])
    client.force_login(organiser_of(league.club))
    visit(client, LEAGUE_PAGES, league.id)
    visit(client, ["scores"], league.id, 1, table.pk)
    assert export_account(seat.player)
    assert_verified()


def test_the_most_messages(client):
    match = started_match()
    seats = list(match.seats.all())
    said = {"text": "x" * match_limits.MAX_MESSAGE_LENGTH, "at": timezone.now()}
    Message.objects.bulk_create(
        Message(match=match, seat=seat, author=seat.player, name=str(seat), **said)
        for seat in seats
        for _ in range(match_limits.MAX_MESSAGES_A_PLAYER)
    )
    dispute = dispute_on(match)
    client.force_login(seats[0].player)
    visit(client, ["games:table", "games:chat"], match.id)
    assert export_account(seats[0].player)
    client.force_login(administrator())
    visit(client, ["admin:disputes_dispute_change"], dispute.pk)
