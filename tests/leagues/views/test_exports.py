import csv
from datetime import timedelta
from io import BytesIO

import pytest
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar
from openpyxl import load_workbook

from leagues.exports.calendar import feed_path
from leagues.services import dates
from tests.support.leagues import day, entry_of, make_club, make_league, play_matchday
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db
NAMES = ["=1+1", "@Jörg", "a;-1", "#N/A"]


def download(client, suffix, *, names=NAMES, headers=None, **terms):
    league = make_league(names, club=make_club(is_public=True), name='Früh "27"', **terms)
    play_matchday(league, 1)
    return client.get(reverse(f"leagues:standings_{suffix}", args=[league.id]), headers=headers)


def cells(response, delimiter):
    return list(csv.reader(response.content.decode("utf-8-sig").splitlines(), delimiter=delimiter))


def events(client, path):
    return {str(event["uid"]): event for event in Calendar.from_ical(client.get(path).text).events}


def test_in_csv_a_name_stays_text_and_negative_points_stay_numbers(client):
    response = download(client, "csv")
    lines = csv.DictReader(response.content.decode("utf-8-sig").splitlines())
    found = {line["Name"]: line["Points"] for line in lines}
    assert found == {"'=1+1": "30", "'@Jörg": "-2", "a;'-1": "-4", "#N/A": "-6"}
    assert response["Content-Disposition"].endswith("fr%C3%BCh-27.csv")


def test_the_german_csv_has_semicolons_and_decimal_commas_and_leaves_names_alone(client):
    names = ["=1+1", "Dr. Ö; 1.5", "a,-1", "Müller, Eva"]
    german = {"Accept-Language": "de"}
    lines = cells(download(client, "csv", names=names, headers=german, scoring="places"), ";")
    assert [line[:5] for line in lines] == [
        ["Rang", "Name", "Punkte", "Siege", "Anteil"],
        ["1", "'=1+1", "10", "1", "85,71"],
        ["2", "Dr. Ö; 1.5", "6,67", "0", "9,52"],
        ["3", "a,'-1", "3,33", "0", "4,76"],
        ["4", "Müller, Eva", "0", "0", "0"],
    ]


def test_the_csv_follows_a_users_own_language(client):
    user = make_user()
    user.language = "de"
    user.save()
    client.force_login(user)
    response = download(client, "csv", headers={"Accept-Language": "en"})
    assert cells(response, ";")[2][:3] == ["2", "'@Jörg", "-2"]


@pytest.mark.parametrize("headers", [{}, {"Accept-Language": "en"}])
def test_on_a_german_site_programs_and_english_readers_get_commas(client, settings, headers):
    settings.LANGUAGE_CODE = "de"
    response = download(client, "csv", headers=headers, scoring="places")
    assert cells(response, ",")[2][:3] == ["2", "'@Jörg", "6.67"]


def test_in_xlsx_thirds_are_numbers_as_the_page_shows_them(client):
    sheet = load_workbook(BytesIO(download(client, "xlsx", scoring="places").content)).active
    assert [cell.value for cell in sheet["C"]] == ["Points", 10, 6.67, 3.33, 0]


def test_in_xlsx_a_name_stays_text_and_points_are_numbers(client):
    sheet = load_workbook(BytesIO(download(client, "xlsx").content)).active
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [(n, "s") for n in NAMES]
    assert [cell.value for cell in sheet["C"]] == ["Points", 30, -2, -4, -6]


def test_the_calendar_follows_moves_and_cancellations_under_the_same_uids(client):
    league = make_league(club=make_club(is_public=True))
    before = events(client, feed_path(league, None))
    later = (day(league, 1).opens_at + timedelta(days=2)).replace(microsecond=0)
    dates.move_matchday(matchday=day(league, 1), opens_at=later)
    dates.cancel_matchday(matchday=day(league, 2))
    after = events(client, feed_path(league, None))
    assert list(after) == list(before)
    moved, cancelled, kept = after.values()
    assert (moved.start, cancelled["status"], kept["status"]) == (later, "CANCELLED", "CONFIRMED")
    assert moved["sequence"] > before[moved["uid"]]["sequence"]


def test_a_private_calendar_needs_no_cookie_but_a_members_address_for_that_league(client):
    league = make_league(["Anna"])
    other = make_league(0, club=league.club)
    member = entry_of(league, "Anna").member
    path = feed_path(league, member)
    assert len(events(client, path)) == 3
    for wrong in [
        feed_path(league, None),
        path.replace(".ics", "x.ics"),
        path.replace(str(league.id), str(other.id)),
    ]:
        assert client.get(wrong).status_code == 404
    member.left_at = timezone.now()
    member.save()
    assert client.get(path).status_code == 404
