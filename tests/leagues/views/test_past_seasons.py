import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from leagues import limits
from leagues.models import PastResult, RosterImport, Season
from leagues.services.members import add_members
from leagues.views.past_import import ROWS_A_PAGE
from tests.leagues.past.sheets import CLUB_SHEET, workbook
from tests.support.leagues import make_club, make_league, make_member, organiser_of


@pytest.fixture
def club(db, client):
    club = make_club(is_public=True)
    client.force_login(organiser_of(club))
    return club


def send(client, club, content, name="table.csv", **fields):
    file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
    fields = {"file": file, "series_name": "Championship", **fields}
    return client.post(reverse("leagues:import_season", args=[club.id]), fields, follow=True)


def submit(client, preview, **changes):
    """As a browser does: every field, and what it showed. Without a page, it imports."""
    shown = {field.name: field.value() or "" for field in preview.context["form"]}
    data = shown | {f"initial-{name}": value for name, value in shown.items()}
    data |= {re.sub(r"_(?=\d)", "-", name): value for name, value in changes.items()}
    data["digest"] = preview.context["preview"].digest
    return client.post(preview.wsgi_request.get_full_path(), data, follow=True)


def bring_in(client, club, rows, year=2019, **changes):
    return submit(client, send(client, club, f"Name;Punkte\n{rows}", f"{year}.csv"), **changes)


def undo(client, season):
    return client.post(reverse("leagues:undo_season", args=[season.series_id, season.id]))


def answers(preview):
    return [line.answer for line in preview.context["preview"].lines]


def stored():
    return [(each.place, each.member.label, each.total) for each in PastResult.objects.all()]


def names(club):
    return set(club.members.values_list("name", flat=True))


def test_just_what_the_preview_showed_is_stored_and_only_once(client, club):
    anna = make_member(club, "Anna Müller")
    preview = send(client, club, CLUB_SHEET)
    assert answers(preview) == [str(anna.pk), "former", "former"]
    assert not club.series.exists()

    page = submit(client, preview, row_6="new")
    again = submit(client, preview, row_6="out")

    season = Season.objects.get()
    assert (season.series.name, season.name) == ("Championship", "Vereinsmeisterschaft 2019")
    assert (season.began_on.year, season.is_imported) == (2019, True)
    assert stored() == [(1, "Anna Müller", 19.5), (2, "Karl Weiß", 11), (3, "Otto Roth", 2)]
    assert anna.past_results.get().scores == ["12.5", None, "7"]
    assert not club.members.get(name="Karl Weiß").has_personal_link
    assert club.members.get(name="Otto Roth").has_personal_link
    assert page.context["season"] == again.context["season"] == season
    assert "\N{MINUS SIGN}3" in page.text
    assert RosterImport.objects.get().cells == []


def test_namesakes_and_like_names_are_asked_and_the_answer_is_kept_for_the_next_sheet(client, club):
    people = ["Eva Lang", "Eva Lang", "Karl Roth", "Johann Meier", "Jörg Bär"]
    _, eva, karl, johann, joerg = add_members(club=club, people=[(name, "") for name in people])
    rows = "Name;Punkte\nEva Lang;4\nK. Roth;3\nHansi;2\nBAER, JOERG;1"
    preview = send(client, club, rows, "2018.csv")
    assert answers(preview) == ["", "", "former", str(joerg.pk)]

    preview = submit(client, preview, row_4=johann.pk)
    assert "or leave them out: 2, 3." in preview.text
    submit(client, preview, row_2=eva.pk, row_3=karl.pk)

    assert answers(send(client, club, rows)) == [str(m.pk) for m in (eva, karl, johann, joerg)]


def test_two_rows_cannot_be_one_member(client, club):
    eva = make_member(club, "Eva")

    page = bring_in(client, club, "Eva;4\nEvi;3", row_3=eva.pk)

    assert "Another row stands for this member too." in page.text
    assert stored() == []


def test_a_preview_that_is_out_of_date_stores_nothing(client, club):
    preview = send(client, club, CLUB_SHEET)
    make_member(club, "Otto Roth")

    assert "have changed since you saw the preview" in submit(client, preview).text
    assert stored() == []


@pytest.mark.parametrize(
    ("changes", "rows"),
    [
        ({"totals": "sheet"}, [(1, "Otto", 10), (2, "Eva", 9)]),
        ({"row_2": "out"}, [(1, "Otto", 10)]),
    ],
)
def test_a_sum_that_disagrees_waits_for_the_organiser(client, club, changes, rows):
    preview = submit(client, send(client, club, "Name;1;2;Σ\nEva;9;2;9\nOtto;5;5;10", "2019.csv"))
    assert "Row 2 (Eva) adds up to 11, but its total is 9" in preview.text
    assert stored() == []

    submit(client, preview, **changes)

    assert stored() == rows


def test_an_answer_that_changes_the_figures_is_shown_before_it_is_stored(client, club):
    preview = send(client, club, "Name;1;2\nEva;9;2", "2019.csv")

    preview = submit(client, preview, column_2="ignored")
    assert stored() == []
    submit(client, preview)

    assert stored() == [(1, "Eva", 9)]


def test_a_reading_without_names_can_be_put_right(client, club):
    preview = submit(client, send(client, club, "Eva;9", "2019.csv"), column_0="ignored")
    assert "No results were found" in preview.text

    submit(client, submit(client, preview, column_0="name"))

    assert stored() == [(1, "Eva", 9)]


def test_a_missing_or_wrong_year_loses_no_answer(client, club):
    preview = submit(client, send(client, club, "Eva;9\nOtto;1"), row_2="out")
    assert "Give the year" in preview.text
    assert submit(client, preview, year="19").context["form"].errors.keys() == {"year"}

    season = submit(client, preview, year=2001).context["season"]

    assert (season.name, stored()) == ("2001", [(1, "Eva", 9)])


def test_a_second_import_adds_a_division_but_never_the_same_one(client, club):
    bring_in(client, club, "Eva;9")

    assert "already has division 1" in bring_in(client, club, "Otto;9").text
    assert "is in division 1 of this season" in bring_in(client, club, "Eva;9", division=2).text
    page = submit(client, send(client, club, "Otto;9", "Liga 2019 Staffel 2.csv"))

    assert list(Season.objects.get().past_results.values_list("division", flat=True)) == [1, 2]
    assert "Division 2" in page.text


def test_a_workbook_offers_each_sheet_that_has_results(client, club):
    sheets = {"Notes": [["Hello"]], "2018": [["Eva", 1]], "2019": [["Otto", 2]]}
    preview = submit(client, send(client, club, workbook(**sheets)), row_1="out", page=1)

    season = submit(client, submit(client, preview, sheet=1)).context["season"]

    assert (season.name, stored()) == ("2019", [(1, "Otto", 2)])


def test_another_file_origin_mends_the_letters(client, club):
    preview = send(client, club, "Käthe;1".encode("cp850"), "2019.csv")

    submit(client, submit(client, preview, encoding="cp850"))

    assert stored() == [(1, "Käthe", 1)]


def test_answers_outlast_turning_the_page(client, club):
    rows = "\n".join(f"Player {n};{n}" for n in range(ROWS_A_PAGE + 1))
    second = submit(client, send(client, club, rows, "2019.csv"), row_1="out", page=2)

    submit(client, second, **{f"row_{ROWS_A_PAGE + 1}": "out"})

    assert PastResult.objects.count() == ROWS_A_PAGE - 1


def test_undoing_removes_what_only_that_season_needs(client, club):
    make_member(club, "Eva")
    first = bring_in(client, club, "Eva;3\nOtto;2\nKarl;1", 2018).context["season"]
    second = bring_in(client, club, "Otto;2").context["season"]

    undo(client, first)
    assert names(club) == {"Olga", "Eva", "Otto"}
    assert club.series.get().seasons.get() == second

    undo(client, second)
    assert names(club) == {"Olga", "Eva"}
    assert not club.series.exists()


def test_undoing_keeps_whoever_has_become_part_of_the_club(client, club):
    season = bring_in(client, club, "Eva;3\nOtto;2\nKarl;1\nUta;0").context["season"]
    make_league(0, club=club).entries.create(member=club.members.get(name="Eva"))
    club.members.filter(name="Otto").update(email="otto@example.org")
    karl = club.members.get(name="Karl").user
    karl.last_login = timezone.now()
    karl.save()

    undo(client, season)

    assert names(club) == {"Olga", "Eva", "Otto", "Karl"}


def test_a_stranger_reads_the_table_as_text_and_cannot_undo_it(client, club):
    page = bring_in(client, club, "<b>Eva;3")
    client.logout()

    text = client.get(page.wsgi_request.path).text

    assert "&lt;b&gt;Eva" in text
    assert "Undo" in page.text
    assert "Undo" not in text
    assert undo(client, page.context["season"]).status_code == 403


def test_a_season_is_no_roster(client, club):
    send(client, club, "Eva;3")
    path = reverse("leagues:roster_preview", args=[club.id, RosterImport.objects.get().id])

    assert "expired" in client.get(path, follow=True).text


def test_the_limits_of_series_and_seasons_hold(client, club, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SERIES", 1)
    monkeypatch.setattr(limits, "MAX_SEASONS", 1)
    bring_in(client, club, "Eva;3", 2018)

    assert "at most 1 series" in send(client, club, "Eva;3", series_name="Cup").text
    assert "at most 1 seasons" in bring_in(client, club, "Otto;3").text
    assert names(club) == {"Olga", "Eva"}
