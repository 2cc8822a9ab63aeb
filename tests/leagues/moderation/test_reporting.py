"""Anybody can report what they can see, and hears the outcome."""

from html import escape
from uuid import uuid4

import pytest
from django.urls import reverse

from accounts.models import User
from accounts.notices.news import news_for
from accounts.notices.waiting import waiting_for
from accounts.tasks import sweep_mail
from core.refusals import LimitReached
from games.services.chat import say
from games.services.cleanup import clear_matches
from leagues.disputes import limits
from leagues.disputes.moderation.models import Case, Report
from leagues.disputes.moderation.selectors.subjects import about_name
from leagues.disputes.moderation.services.cases import file_report
from leagues.models import Announcement, Club, Member
from leagues.services.announcements import announce, withdraw
from tests.support.disputes import administrator
from tests.support.matches import fresh, make_user, seat_at, started_match, waiting_match
from tests.support.moderation import INSULT, REASON, reported_insult, rule

pytestmark = pytest.mark.django_db


def link(**query):
    return reverse("moderation:report", query=query)


@pytest.fixture
def subjects(club_table):
    """For each, the page that shows it, the link there, and its text."""
    club, match, gus = club_table.club, club_table.match, club_table.offender
    message = say(seat=seat_at(match, 1), text=INSULT)
    author = club.members.get(user=club_table.organiser)
    news = announce(draft=Announcement(club=club, author=author, text="Anna is a fraud"))
    return [
        (reverse("games:chat", args=[match.id]), link(match=match.id, message=message.pk), INSULT),
        (news.get_absolute_url(), link(club=club.id, announcement=news.pk), news.text),
        (club.get_absolute_url(), link(club=club.id), club.name),
        (reverse("leagues:player", args=[gus.public_id]), link(player=gus.public_id), gus.name),
    ]


def test_a_stranger_reports_each_kind_from_its_page_and_it_joins_the_queue(client, subjects):
    for page, url, text in subjects:
        assert f'href="{escape(url)}"' in client.get(page).text
        assert escape(text) in client.get(url).text
        assert "arbiters’ queue" in client.post(url, {"text": "Vile"}, follow=True).text
        assert Report.objects.last().copy == text

    client.force_login(administrator())
    queue = client.get(reverse("admin:disputes_dispute_changelist")).text
    assert [case.get_absolute_url() in queue for case in Case.objects.all()] == [True] * 4
    assert len(waiting_for(administrator())) == 4
    assert "4 cases are open." in client.get(reverse("admin:index")).text


def test_whoever_would_hear_it_can_rule_on_it_without_a_report(client, club_table, subjects):
    Member.objects.filter(user=club_table.victim).update(is_arbiter=True)
    urls = [url for _page, url, _text in subjects]
    for user, offered in [
        (administrator(), urls),
        (club_table.arbiter, urls[:2]),
        (club_table.organiser, urls[:1]),
        (club_table.victim, urls[1:2]),
        (club_table.offender, []),
    ]:
        client.force_login(user)
        assert [url for url in urls if 'name="take_up"' in client.get(url).text] == offered
        for url in offered:
            assert "Choose a ruling" in client.post(url, {"take_up": ""}, follow=True).text
    assert (Case.objects.count(), Report.objects.count()) == (4, 0)


def test_a_name_at_a_table_is_reported_from_the_table(client):
    match = started_match("Anna", "Gus")
    assert link(match=match.id) in client.get(match.get_absolute_url()).text
    assert escape(f"?match={match.id}&seat=1") in client.get(link(match=match.id)).text
    client.post(link(match=match.id, seat=1))
    assert Case.objects.get().person == seat_at(match, 1).player


def test_the_copy_of_a_name_has_those_that_still_show_in_clubs_and_chats(client, club_table):
    gus = club_table.offender
    User.objects.filter(pk=gus.pk).update(name="Rude in the chat")
    say(seat=seat_at(club_table.match, 1), text="Hello")
    gus.memberships.update(name="Rude in the club")
    User.objects.filter(pk=gus.pk).update(name="Harmless")
    assert "Rude" not in client.get(link(player=gus.public_id)).text
    client.post(link(player=gus.public_id))
    assert Report.objects.get().copy == "Harmless\nRude in the club\nRude in the chat"


def test_the_bare_address_says_where_to_start(client):
    assert "Open the page on which you saw it" in client.get("/report/").text


def test_what_a_visitor_cannot_see_cannot_be_reported(client, club_table, subjects):
    Club.objects.update(is_public=False)
    message = club_table.match.messages.get()
    closed = [url for _page, url, _text in subjects[:3]]
    closed += [link(match=started_match().id, message=message.pk), link(player=uuid4())]
    closed += [link(club="x"), link(match=started_match().id, message=10**30)]
    for url in closed:
        assert client.get(url).status_code == client.post(url).status_code == 404
    assert not Case.objects.exists()


def test_the_copy_outlasts_a_withdrawal(client, subjects):
    client.post(subjects[1][1])
    withdraw(announcement=Announcement.objects.get())
    client.force_login(administrator())
    assert "Anna is a fraud" in client.get(Case.objects.get().get_absolute_url()).text


def test_reports_of_one_thing_share_a_case_up_to_the_limit():
    gus, anna = make_user("Gus"), make_user("Anna")
    first = file_report(about=about_name(gus), reporter=anna)
    assert file_report(about=about_name(gus), reporter=anna) == first
    for _ in range(limits.MAX_REPORTS_A_CASE - 1):
        file_report(about=about_name(gus), reporter=None)
    with pytest.raises(LimitReached):
        file_report(about=about_name(gus), reporter=None)

    rule(Case.objects.get(), "dismiss")
    assert file_report(about=about_name(gus), reporter=anna).case != first.case


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_the_eleventh_report_in_an_hour_is_refused_and_keeps_its_text(client, is_signed_in):
    url = link(player=make_user("Gus").public_id)
    if is_signed_in:
        client.force_login(make_user())
    answers = [client.post(url, {"text": f"Number {number}"}) for number in range(11)]
    assert [answer.status_code for answer in answers] == [302] * 10 + [429]
    assert "Number 10" in answers[-1].text


def test_a_stranger_is_mailed_the_outcome_in_their_language_and_the_address_goes(
    client, mail_server
):
    url = link(player=make_user("Gus").public_id)
    sent = client.post(url, {"email": "ida@example.org"}, headers={"Accept-Language": "de"})
    rule(Case.objects.get(), "dismiss", reason="Gus is a fine name.")
    sweep_mail()

    (mail,) = mail_server.messages
    assert mail["To"] == "ida@example.org"
    assert "Meldung" in mail["Subject"]
    assert "Gus is a fine name." in client.get(sent.url).text
    assert Report.objects.get().email == ""


def test_the_reporter_hears_what_was_done_and_the_offender_why_but_not_who_told():
    match = started_match("Anna", "Gus")
    anna, gus = (seat_at(match, position).player for position in (0, 1))
    rule(reported_insult(match, reporter=anna), "hide")

    assert [message.text for _, message in news_for(anna)] == ["1 message by Gus is hidden."]
    ((_, told),) = news_for(gus)
    assert told.text == f"1 message by Gus is hidden.\nReason: {REASON}"


def test_nobody_hears_of_a_report_about_them_that_was_dismissed(client):
    case = reported_insult(started_match())
    rule(case, "dismiss")
    assert not news_for(case.person)
    assert client.get(case.rulings_path).status_code == 404


def test_a_reported_message_keeps_a_match_that_was_called_off(time, caplog):
    match = waiting_match("Anna", "Gus", None)
    reported_insult(match)
    say(seat=seat_at(match, 0), text="Goodbye")
    for _ in range(2):
        time.passes(31 * 86400)
        clear_matches()
    assert fresh(match).was_called_off
    assert not caplog.records
