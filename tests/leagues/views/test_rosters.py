import io
from math import ceil

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from openpyxl import Workbook

from accounts.models import User
from leagues import limits
from leagues.models import Member, RosterImport
from leagues.rosters.rows import MAX_ROWS
from leagues.services.rosters import begin_import
from leagues.tasks import sweep_leagues
from tests.support.leagues import make_club, make_league, make_member, organiser_of
from tests.support.matches import make_user

LIST = "Name;E-Mail\nJörg;joerg@example.org\nKäthe;\nKäthe;\nOlga;olga@example.org\n<b>Otto;otto"


@pytest.fixture
def club(db, client):
    club = make_club(is_public=True)
    client.force_login(organiser_of(club))
    return club


def address(club):
    return reverse("leagues:roster", args=[club.id])


def send(client, club, **fields):
    return client.post(address(club), fields, follow=True)


def confirm(client, preview):
    digest = preview.context["digest"]
    return client.post(preview.wsgi_request.get_full_path(), {"digest": digest}, follow=True)


def upload(client, club, data):
    return send(client, club, file=SimpleUploadedFile("club.csv", data))


def read_again(client, preview, encoding):
    return client.get(preview.request["PATH_INFO"], {"encoding": encoding}, follow=True)


def names(preview):
    return [line.name for line, _label, _note in preview.context["lines"]]


def members(club):
    return dict(club.members.values_list("name", "email"))


def test_just_what_the_preview_showed_is_stored_and_only_once(client, club):
    league = make_league(0, club=club)
    file = SimpleUploadedFile("club.csv", LIST.encode("cp1252"))

    preview = send(client, club, file=file, league=league.id)

    assert {line.row: label for line, label, _ in preview.context["lines"]} == {
        2: "new member",
        3: "new member",
        4: "duplicate",
        5: "e-mail added",
        6: "skipped",
    }
    assert "&lt;b&gt;Otto" in preview.text
    assert members(club) == {"Olga": ""}
    for _click in range(2):
        assert "The list is imported" in confirm(client, preview).text
    assert members(club) == {"Jörg": "joerg@example.org", "Käthe": "", "Olga": "olga@example.org"}
    assert club.members.count() == league.entries.count() == 3
    kept = RosterImport.objects.get()
    assert kept.rows == kept.cells == []


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "utf-8-sig"])
def test_a_file_is_read_again_and_stored_in_the_chosen_encoding(client, club, encoding):
    first = upload(client, club, "Åse Ødegård".encode(encoding))

    preview = read_again(client, first, encoding)

    assert names(preview) == ["Åse Ødegård"]
    assert f'"{encoding}" selected' in preview.text
    confirm(client, preview)
    assert set(members(club)) == {"Olga", "Åse Ødegård"}
    assert not RosterImport.objects.get().file


def test_each_open_preview_confirms_its_own_reading(client, club):
    first = upload(client, club, b"Ma\x9aa")
    windows, mac = (read_again(client, first, each) for each in ["cp1252", "mac-roman"])
    assert names(windows) + names(mac) == ["Maša", "Maöa"]

    confirm(client, windows)

    assert set(members(club)) == {"Olga", "Maša"}


def test_the_chosen_encoding_outlasts_a_change_of_the_members(client, club):
    preview = read_again(client, upload(client, club, b"Ma\x9aa"), "cp850")
    make_member(club, "MaÜa")

    again = confirm(client, preview)

    assert "members have changed" in again.text
    assert names(again) == ["MaÜa"]


def test_an_unknown_encoding_is_named_and_changes_nothing(client, club):
    preview = read_again(client, upload(client, club, "Jörg".encode()), "rot13")

    assert "rot13 is not one of the available choices" in preview.text
    assert names(preview) == ["Jörg"]


def test_an_encoding_in_which_the_file_is_refused_leads_back_to_the_first_reading(client, club):
    first = upload(client, club, b"\xca")  # On the Macintosh, this is a space.

    preview = read_again(client, first, "mac-roman")

    assert "nobody in this list" in preview.text
    assert names(preview) == names(first)


def test_a_list_whose_letters_are_certain_is_not_kept_and_offers_no_choice(client, club):
    workbook = Workbook()
    workbook.active.append(["Jörg"])
    workbook.save(file := io.BytesIO())
    previews = [
        send(client, club, text="Jörg"),
        upload(client, club, file.getvalue()),
        upload(client, club, b"Anna"),
    ]

    again = [read_again(client, preview, "cp850") for preview in previews]

    assert [names(each) for each in again] == [["Jörg"], ["Jörg"], ["Anna"]]
    assert not any("File origin" in each.text for each in again)
    assert not any(each.file for each in RosterImport.objects.all())


def test_a_preview_that_is_no_longer_true_is_shown_again(client, club):
    preview = send(client, club, text=LIST)
    make_member(club, "Käthe")

    again = confirm(client, preview)

    assert "members have changed" in again.text
    assert club.members.count() == 2
    confirm(client, again)
    assert club.members.count() == 3


def test_a_change_that_alters_no_row_does_not_stop_the_import(client, club):
    preview = send(client, club, text="Jörg")
    make_member(club, "Käthe")

    confirm(client, preview)

    assert "Jörg" in members(club)


def test_nobody_is_added_if_the_league_has_no_room(client, club, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRANTS", 2)
    preview = send(client, club, text=LIST, league=make_league(0, club=club).id)

    assert "at most 2 entrants" in confirm(client, preview).text
    assert members(club) == {"Olga": ""}


def test_the_longest_list_can_be_pasted_and_is_stored_in_bulk(
    client, club, django_assert_max_num_queries
):
    text = "\n".join(f"Player {n}\tplayer{n}@example.org" for n in range(MAX_ROWS))
    preview = send(client, club, text=text)

    # SQLite takes 999 values a statement, so the number of inserts follows that of columns.
    batches = [999 // (len(model._meta.fields) - 1) for model in (User, Member)]
    with django_assert_max_num_queries(sum(ceil(MAX_ROWS / size) for size in batches) + 28):
        confirm(client, preview)

    assert club.members.count() == MAX_ROWS + 1


def test_a_refused_list_stays_in_the_form(client, club):
    page = send(client, club, text='Name,Mail\n"Roth,\nOtto,')

    assert "Row 2 has a quotation mark" in page.text
    assert "Roth,\nOtto,</textarea>" in page.text


def test_the_form_wants_either_a_file_or_text(client, club):
    file = SimpleUploadedFile("club.csv", b"Anna")

    assert "Choose a file or paste a list." in send(client, club, text=" ").text
    assert "not both" in send(client, club, text="Karl", file=file).text


def test_the_form_says_why_an_upload_was_turned_away(client, club):
    assert "larger than 5 MB" in client.get(address(club), {"too-large": 1}).text


def test_only_the_clubs_own_leagues_can_be_chosen(client, club):
    own, foreign = make_league(0, club=club), make_league(0)

    assert f'"{own.id}" selected' in client.get(address(club), {"league": own.id}).text
    assert "league" in send(client, club, text="Anna", league=foreign.id).context["form"].errors


def test_an_old_preview_is_forgotten(client, club):
    preview = send(client, club, text=LIST)
    RosterImport.objects.update(expires_at=timezone.now())

    sweep_leagues()

    assert "has expired" in confirm(client, preview).text
    assert club.members.count() == 1


@pytest.mark.parametrize("who", ["member", "stranger", "rival", "nobody"])
def test_only_the_clubs_organisers_import(client, club, who):
    preview = begin_import(club=club, data=b"Anna").get_absolute_url()
    users = {
        "member": make_member(club, "Karl").user,
        "stranger": make_user("Sam"),
        "rival": organiser_of(make_club("Zur Post")),
    }
    client.logout()
    if who in users:
        client.force_login(users[who])

    for url in (address(club), preview):
        assert client.get(url).status_code == client.post(url).status_code == 403


def test_a_preview_cannot_be_reached_through_another_club(client, club):
    foreign = begin_import(club=make_club("Zur Post"), data=b"Secret Anna")

    url = reverse("leagues:roster_preview", args=[club.id, foreign.id])

    assert "Secret Anna" not in client.get(url, follow=True).text
