"""The preview overrules every guess."""

import re

import pytest
from django.urls import reverse

from leagues.models import RosterImport
from leagues.rosters.rows import MAX_ROWS
from leagues.services.rosters import begin_import
from leagues.views.rosters import ROWS_A_PAGE
from tests.support.leagues import make_club, make_league, make_member, organiser_of

GUESS = "only a guess"


@pytest.fixture
def club(db, client):
    club = make_club()
    client.force_login(organiser_of(club))
    return club


def send(client, club, text, **fields):
    return client.post(
        reverse("leagues:roster", args=[club.id]), {"text": text, **fields}, follow=True
    )


def submit(client, preview, *, toggle=(), **fields):
    """Post what a browser would, after a click on the boxes of the rows in `toggle`."""
    keys = [line.key for line, *_ in preview.context["lines"]]
    taken = re.findall(r'name="taken" value="([\d-]+)"', preview.text)
    take = [key for key in keys if (key in taken) != (key in toggle)]
    columns = {field.name: field.value() for field in preview.context["columns"] or ()}
    data = {"digest": preview.context["digest"], "taken": taken, "take": take, **columns, **fields}
    return client.post(preview.wsgi_request.get_full_path(), data, follow=True)


def shown(preview):
    return [(line.name, line.is_taken) for line, *_ in preview.context["lines"]]


def imported(club):
    return sorted(club.members.exclude(name="Olga").values_list("name", "email"))


def test_a_guessed_column_says_so_until_another_is_chosen(client, club):
    assert GUESS not in send(client, club, "Name;Mail\nEva Lang;eva@example.org").text
    preview = send(client, club, "Bad Tölz;Eva Lang;eva@example.org")
    assert preview.text.count(GUESS) == 2

    preview = submit(client, preview, name="1", page=1)

    assert preview.text.count(GUESS) == 1
    submit(client, preview)
    assert imported(club) == [("Eva Lang", "eva@example.org")]


def test_columns_in_doubt_are_asked_about_in_the_preview(client, club):
    preview = send(client, club, "Roth;Otto")
    assert "not clear whether “Roth” or “Otto”" in preview.text

    preview = submit(client, preview, name="1", surname="0", page=1)

    assert "not clear" not in preview.text
    assert shown(preview) == [("Otto Roth", True)]


def test_a_column_that_was_changed_but_not_seen_is_not_imported(client, club):
    preview = submit(client, send(client, club, "Name;Alias\nEva;Evi"), name="1")

    assert "read anew" in preview.text
    assert shown(preview) == [("Evi", True)]
    assert not imported(club)


def test_the_first_row_can_be_made_headings_or_a_person(client, club):
    as_headings = submit(client, send(client, club, "Nimi\nEva"), headings="0", page=1)
    as_person = submit(client, send(client, club, "Wer\nEva"), headings="none", page=1)

    assert shown(as_headings) == [("Eva", True)]
    assert shown(as_person) == [("Wer", True), ("Eva", True)]


def test_headings_that_leave_nobody_lead_back_to_the_first_reading(client, club):
    preview = submit(client, send(client, club, "Eva"), headings="0", page=1)

    assert "nobody in this list" in preview.text
    assert shown(preview) == [("Eva", True)]


@pytest.mark.parametrize("query", ["name=x", "name=99", "headings=99", "email=-1", "page=0"])
def test_an_address_that_was_tampered_with_still_gives_a_preview(client, club, query):
    url = begin_import(club=club, data=b"Eva").get_absolute_url()

    assert len(shown(client.get(f"{url}?{query}"))) == 1


def test_just_the_ticked_rows_are_imported_and_entered(client, club):
    league = make_league(0, club=club)
    text = "Name;Mail\nEva;\nEva;\nMax;\nOlga;\nOtto;otto\nTotal Tom;\n" + "N" * 41
    preview = send(client, club, text, league=league.id)

    submit(client, preview, toggle=["3-0", "4-0", "5-0", "6-0", "7-0", "8-0"])

    assert imported(club) == [("Eva", ""), ("Eva", ""), ("Otto", ""), ("Total Tom", "")]
    assert league.entries.count() == 4
    assert not RosterImport.objects.get().ticks


def test_recipients_on_one_line_each_have_a_tick(client, club):
    preview = send(client, club, "Eva <eva@example.org>; Max <max@example.org>")

    submit(client, preview, toggle=["1-0"])

    assert imported(club) == [("Max", "max@example.org")]


def test_a_list_without_a_tick_is_not_used_up(client, club):
    preview = submit(client, send(client, club, "Eva"), toggle=["1-0"])
    assert "No row is ticked" in preview.text

    submit(client, preview, toggle=["1-0"])

    assert imported(club) == [("Eva", "")]


def test_ticks_outlast_a_change_of_the_members(client, club):
    preview = send(client, club, "Eva\nMax")
    make_member(club, "Eva")

    again = submit(client, preview, toggle=["2-0"])

    assert "have changed" in again.text
    assert shown(again) == [("Eva", True), ("Max", False)]


def test_a_tick_from_another_tab_is_shown_before_it_counts(client, club):
    preview = send(client, club, "Eva\nMax")
    submit(client, preview, toggle=["2-0"], page=1)

    assert "have changed" in submit(client, preview).text
    assert not imported(club)


def test_the_longest_list_is_ticked_page_by_page(client, club, settings):
    first = send(client, club, "\n".join(f"Player {n}" for n in range(1, MAX_ROWS + 1)))
    last = submit(client, first, toggle=["1-0"], page=MAX_ROWS // ROWS_A_PAGE)
    assert shown(last)[-1] == (f"Player {MAX_ROWS}", True)
    fields = len(re.findall("<(input|select|button)", last.text))
    assert fields < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS

    submit(client, last, toggle=[f"{MAX_ROWS}-0"])

    assert {name for name, _email in imported(club)} == {f"Player {n}" for n in range(2, MAX_ROWS)}


def test_a_preview_from_before_an_upgrade_has_ticks_but_no_columns(client, club):
    roster = RosterImport.objects.create(club=club, rows=[[1, "Eva", "", ""], [2, "Max", "", ""]])
    preview = client.get(roster.get_absolute_url())
    assert "How the list was read" not in preview.text

    submit(client, preview, toggle=["1-0"])

    assert imported(club) == [("Max", "")]
