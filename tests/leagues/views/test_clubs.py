"""The club's pages and the organisers' pages for its members."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.mail.rendering import render_mail
from accounts.models import Mail
from games.models import Match
from leagues.models import Club, Member
from leagues.selectors.clubs import personal_path
from leagues.services.members import add_members
from tests.support.leagues import entry_of, make_club, make_league, make_member, organiser_of
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db


def url(name, *rows):
    return reverse(f"leagues:{name}", args=[row.pk for row in rows])


@pytest.fixture
def club():
    return make_club()


@pytest.fixture
def greta(club):
    return add_members(club=club, people=[("Greta <b>", "greta@example.org")])[0]


@pytest.fixture
def organiser(client, club):
    client.force_login(organiser_of(club))
    return client


def test_the_list_shows_own_and_public_clubs_only(organiser):
    make_club("Offen", is_public=True)
    secret = make_club("Geheim")
    page = organiser.get(url("clubs")).text

    assert "Zum Hirschen" in page
    assert "Offen" in page
    assert "Geheim" not in page
    assert organiser.get(url("club", secret)).status_code == 404


def test_founding_takes_an_account(client, greta):
    client.force_login(greta.user)
    assert "signup" in client.post(url("new_club"), {"name": "Linde"}).url

    client.force_login(make_user())
    response = client.post(url("new_club"), {"name": "Linde"})
    assert response.url == Club.objects.get(name="Linde").get_absolute_url()


@pytest.mark.parametrize("is_public", [False, True])
@pytest.mark.parametrize("who", ["member", "stranger", "other organiser"])
def test_only_the_clubs_organisers_run_it(client, club, greta, who, is_public):
    Club.objects.update(is_public=is_public)
    ben = make_member(club, "Ben")
    if who != "stranger":
        client.force_login(ben.user if who == "member" else organiser_of(make_club("Linde")))
    pages = [url(name, club) for name in ("club_settings", "members", "link_sheet")]
    pages += [url(name, club, greta) for name in ("member", "choose_duplicate")]
    posts = [url(name, club) for name in ("club_settings", "members", "replace_invitation")]
    posts += [url(name, club, greta) for name in ("member", "remove_member", "readmit_member")]
    posts += [
        url(name, club, greta) for name in ("appoint", "relieve", "replace_link", "mail_link")
    ]
    posts += [url("merge_members", club, greta, ben)]

    answers = [*map(client.get, pages), *map(client.post, posts)]
    assert {answer.status_code for answer in answers} == {
        403 if is_public or who == "member" else 404
    }
    assert club.invitation not in client.get(url("club", club)).text


def test_another_clubs_member_cannot_be_reached_through_ones_own(organiser, club, greta):
    other = make_member(make_club("Linde"), "Ben")
    assert organiser.post(url("replace_link", club, other)).status_code == 404
    assert organiser.post(url("merge_members", club, greta, other)).status_code == 404


def test_an_organiser_looks_after_a_member_from_adding_to_merging(organiser, club, greta):
    organiser.post(url("members", club), {"name": "Hans"})
    hans = Member.objects.get(name="Hans")
    organiser.post(url("member", club, hans), {"name": "Johann", "email": "j@example.org"})
    assert personal_path(hans) in organiser.get(url("member", club, hans)).text

    organiser.post(url("remove_member", club, hans))
    assert "Johann" in organiser.get(url("members", club), {"former": ""}).context["page"][0].name
    organiser.post(url("readmit_member", club, hans))
    merge = url("merge_members", club, hans, greta)
    assert merge in organiser.get(url("choose_duplicate", club, hans)).text
    assert "Greta &lt;b&gt;" in organiser.get(merge).text
    organiser.post(merge)

    current = club.members.filter(left_at=None).values_list("name", "email")
    assert list(current) == [("Johann", "j@example.org"), ("Olga", "")]


def test_the_last_organiser_is_told_why_they_cannot_leave(organiser, club):
    assert "needs an organiser" in organiser.post(url("leave_club", club), follow=True).text

    organiser.post(url("appoint", club, make_member(club, "Ben")))
    assert "You have left" in organiser.post(url("leave_club", club), follow=True).text


def test_settings_are_saved_and_an_old_invitation_dies(organiser, club):
    organiser.post(url("club_settings", club), {"name": "Linde", "is_public": "on"})
    organiser.post(url("replace_invitation", club))

    changed = Club.objects.get(name="Linde", is_public=True)
    assert changed.invitation in organiser.get(url("club_settings", club)).text
    assert organiser.get(reverse("leagues:invitation", args=[club.invitation])).status_code == 404


@pytest.mark.parametrize(
    ("text", "found"), [("öz", ["Özil (2)"]), ("(2", ["Özil (2)"]), (".*", [])]
)
def test_a_search_ignores_case_and_takes_its_text_literally(organiser, club, text, found):
    make_member(club, "Özil (2)")
    page = organiser.get(url("members", club), {"q": text}).context["page"]
    assert [member.name for member in page] == found


def test_an_accounts_own_address_is_not_shown_to_organisers(organiser, club):
    ben = make_member(club, "Ben")
    ben.user.emailaddress_set.create(email="ben@example.org", verified=True)
    for page in (url("members", club), url("member", club, ben)):
        assert "ben@example.org" not in organiser.get(page).text


def test_the_clubs_mail_goes_to_an_accounts_address_only_once_it_is_confirmed(club):
    ben = make_member(club, "Ben")
    ben.user.email = "ben@example.org"
    ben.user.emailaddress_set.create(email=ben.user.email)
    assert ben.address == ""
    ben.user.emailaddress_set.update(verified=True)
    assert ben.address == "ben@example.org"


def test_the_sheet_has_the_links_of_those_without_email_or_of_all(organiser, club, greta):
    (hans,) = add_members(club=club, people=[("Hans", "")])
    sheet = organiser.get(url("link_sheet", club)).text

    assert personal_path(hans) in sheet
    assert personal_path(greta) not in sheet
    assert personal_path(greta) in organiser.get(url("link_sheet", club), {"all": ""}).text


def test_a_double_click_mails_a_link_once(organiser, club, greta, settings, time):
    settings.EMAIL_URL, settings.SHARE_URL = "smtp://localhost", "https://club.example"
    organiser.post(url("mail_link", club, greta))
    again = organiser.post(url("mail_link", club, greta), follow=True)

    assert "less than an hour ago" in again.text
    message = render_mail(Mail.objects.get())
    assert message.to == ["greta@example.org"]
    assert f"https://club.example{personal_path(greta)}" in message.body
    assert "Greta &lt;b&gt;" in message.alternatives[0].content


def test_a_site_without_mail_says_so(organiser, club, greta, settings):
    settings.EMAIL_URL = ""
    assert "not set up" in organiser.post(url("mail_link", club, greta), follow=True).text


@pytest.mark.parametrize(("minutes", "is_open"), [(10, True), (90, False)])
def test_home_shows_an_entrant_the_next_matchday_and_its_check_in(client, minutes, is_open):
    first_at = timezone.now() + timedelta(minutes=minutes)
    league = make_league(["Anna"], clock_kind=Match.ClockKind.LIVE, first_at=first_at)
    assert "Winter league" not in client.get("/").text

    client.force_login(entry_of(league, "Anna").member.user)
    page = client.get("/").text
    assert "Matchday 1" in page
    assert "Matchday 2" not in page
    assert f"{first_at.astimezone(league.zone):%H:%M}" in page
    assert ("Check-in is open" in page) == is_open


def test_queries_do_not_grow_with_the_club(organiser, club):
    def grow_and_count():
        add_members(club=club, people=[("Hans", "")] * 3)
        make_league(2, club=club).entries.create(member=club.members.get(is_organiser=True))
        pages = ["/", url("clubs"), *(url(n, club) for n in ("club", "members", "link_sheet"))]
        with CaptureQueriesContext(connection) as queries:
            assert {organiser.get(page).status_code for page in pages} == {200}
        return len(queries)

    assert grow_and_count() == grow_and_count()
