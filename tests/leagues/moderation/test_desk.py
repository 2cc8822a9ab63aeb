"""Ruling on conduct through the desk's pages."""

import pytest
from django.urls import reverse

from accounts.models import Notice, User
from leagues.disputes.moderation.models import Case, ConductRuling
from leagues.disputes.moderation.selectors import subjects
from leagues.disputes.moderation.services.cases import appeal, file_report
from leagues.models import Announcement
from leagues.services.announcements import announce
from tests.support.disputes import administrator, dispute_on
from tests.support.matches import make_user, started_match
from tests.support.moderation import REASON, reported_insult, rule

pytestmark = pytest.mark.django_db


def desk(name, *args, **query):
    return reverse(f"admin:moderation_case_{name}", args=args, query=query)


def decide(client, url, case, **fields):
    """Returns the preview, which must have changed nothing."""
    fields |= {"reason": REASON, "seen": case.rulings.count()}
    before = Notice.objects.count(), list(User.objects.values()), ConductRuling.objects.count()
    assert url in client.get(case.get_absolute_url()).text
    assert client.get(url).status_code == 200
    preview = client.post(url, fields).text
    assert before == (
        Notice.objects.count(),
        list(User.objects.values()),
        ConductRuling.objects.count(),
    )
    assert client.post(url, fields | {"confirm": ""}).url == case.get_absolute_url()
    assert "just been made" in client.post(url, fields | {"confirm": ""}).text
    return preview


def case_about(subject, club_table):
    if subject == "message":
        return reported_insult(club_table.match)
    club = club_table.club
    author = club.members.get(user=club_table.organiser)
    about = subjects.about_club(club)
    if subject == "announcement":
        news = announce(draft=Announcement(club=club, author=author, text="Hear ye"))
        about = subjects.about_announcement(news)
    return file_report(about=about, reporter=None).case


@pytest.mark.parametrize(
    ("subject", "kind", "fields", "foretold"),
    [
        ("message", "hide", {}, "Only those who hear this case"),
        ("announcement", "hide", {}, "An announcement in Zur Linde is hidden."),
        ("message", "silence_match", {}, "may write no more in this match"),
        ("message", "silence", {"time": 86400}, "may not write anywhere"),
        ("message", "suspend", {"time": 86400}, "They stay entered in 1 league"),
        ("message", "suspend", {"time": 0}, "They are withdrawn from 1 league"),
        ("message", "reset_name", {}, "cannot take it again"),
        ("club", "unlist", {}, "Only its members can see the club"),
        ("club", "close", {}, "1 league gets no further draw"),
        ("club", "hand_over", {"successor": "Admin"}, "The invitation link is replaced"),
    ],
)
def test_each_ruling_has_a_preview_a_reason_an_appeal_and_a_reversal(
    client, club_table, subject, kind, fields, foretold
):
    case = case_about(subject, club_table)
    client.force_login(administrator())
    assert foretold in decide(client, desk("rule", case.pk, kind), case, **fields)
    ruling = case.rulings.get()
    if kind in {"silence_match", "suspend", "unlist", "close"}:
        assert desk("rule", case.pk, kind) not in client.get(case.get_absolute_url()).text
    assert (case.person or club_table.organiser).notices.filter(kind="conduct_ruling").exists()
    assert REASON in client.get(case.rulings_path).text
    client.post(reverse("moderation:appeal", args=[case.key, ruling.pk]), {"text": "Unfair"})
    assert "Unfair" in client.get(case.get_absolute_url()).text

    assert "is reversed" in decide(client, desk("reverse", case.pk, ruling.pk), case)
    assert not case.rulings.standing()
    assert "later reversed" in client.get(desk("changelist")).text


def test_a_case_says_whether_its_appeal_is_yours_to_hear(client):
    case, maker, other = reported_insult(started_match()), administrator(), administrator("Berta")
    ruling = rule(case, "hide", by=maker)
    client.post(reverse("moderation:appeal", args=[case.key, ruling.pk]), {"text": "Unfair"})
    for reader, hears in (maker, False), (other, True):
        client.force_login(reader)
        page = client.get(case.get_absolute_url()).text
        assert (f'href="#ruling-{ruling.pk}"' in page) == hears
        assert ("Somebody else hears this appeal" in page) != hears


def test_an_appeal_is_dismissed_and_the_appellant_reads_why(client):
    case = reported_insult(started_match())
    ruling = rule(case, "hide")
    appeal(ruling=ruling, text="Unfair")
    client.force_login(administrator())
    decide(client, desk("dismiss", case.pk, ruling.pk), case)
    assert "The appeal is dismissed" in client.get(case.rulings_path).text


def test_a_dispute_leads_to_its_players_pages_and_to_hiding_a_message(client):
    match = started_match()
    message = reported_insult(match).message
    client.force_login(administrator())
    page = client.get(reverse("admin:disputes_dispute_change", args=[dispute_on(match).pk])).text
    assert desk("person", message.author.public_id) in page
    assert desk("take_up") in page
    taken = client.post(desk("take_up", match=match.id, message=message.pk))
    assert taken.url == Case.objects.get().get_absolute_url()


def test_a_persons_page_tells_namesakes_apart_by_what_they_did(client, club_table):
    gus, namesake = club_table.offender, make_user(club_table.offender.name)
    case = reported_insult(club_table.match)
    rule(case, "hide")
    client.force_login(administrator())
    facts = [club_table.match.get_absolute_url(), "Zur Linde", case.get_absolute_url(), "is hidden"]
    for url in desk("person", gus.public_id), reverse("admin:accounts_user_change", args=[gus.pk]):
        page = client.get(url).text
        assert [fact for fact in facts if fact in page] == facts
    page = client.get(desk("person", namesake.public_id)).text
    assert not [fact for fact in facts if fact in page]


def test_a_clubs_arbiter_sees_and_takes_up_only_what_is_in_their_club(client, club_table):
    gus, friendly = club_table.offender, started_match("Bert", club_table.offender)
    elsewhere = reported_insult(friendly)
    client.force_login(club_table.arbiter)
    page = client.get(desk("person", gus.public_id)).text
    assert club_table.match.get_absolute_url() in page
    assert str(friendly.id) not in page
    assert str(elsewhere.id) not in page
    assert client.get(desk("person", make_user().public_id)).status_code == 404

    message = {"match": friendly.id, "message": elsewhere.message_id}
    for beyond in {"player": gus.public_id}, message:
        assert client.post(desk("take_up", **beyond)).status_code == 404
    assert "not for you" in client.post(desk("take_up", club=club_table.club.id), follow=True).text
    assert Case.objects.get() == elsewhere
    within = {"player": gus.public_id, "club": club_table.club.id}
    assert "Silence for a time" in client.post(desk("take_up", **within), follow=True).text


def test_the_list_is_filtered_by_subject_and_never_by_the_key_to_an_appeal(client, club_table):
    case = reported_insult(club_table.match)
    client.force_login(club_table.arbiter)
    for subject, is_listed in ("message", True), ("name", False):
        page = client.get(desk("changelist", subject__exact=subject)).text
        assert (case.get_absolute_url() in page) == is_listed
    assert client.get(desk("changelist", key__startswith=case.key[0])).status_code == 400
