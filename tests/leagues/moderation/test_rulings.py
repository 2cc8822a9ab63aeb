"""Each ruling on conduct holds as far as it says, and can be reversed."""

from datetime import timedelta

import pytest
from django.urls import reverse as url_of

from accounts.models import User
from accounts.notices.news import news_for
from accounts.privacy import delete_account, export_account
from accounts.signals import guest_merged
from core.refusals import Refused
from games.services.chat import say
from leagues.disputes.moderation.models import Report
from leagues.disputes.moderation.selectors import subjects
from leagues.disputes.moderation.selectors.access import cases_heard_by, cases_waiting_for
from leagues.disputes.moderation.services import cases, rulings
from leagues.disputes.moderation.services.measures import Measure
from leagues.disputes.moderation.wording import why_silenced
from leagues.disputes.services.disputes import answer, raise_dispute
from leagues.models import Announcement, Member
from leagues.services.announcements import announce
from leagues.services.join_requests import ask_to_join
from leagues.services.links import replace_link
from leagues.services.members import add_members
from leagues.services.merging import merge_members
from tests.support.disputes import administrator
from tests.support.leagues import make_member
from tests.support.matches import make_user, seat_at, started_match
from tests.support.moderation import REASON, dismiss_appeal, reported_insult, reverse, rule
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


def can_write(match, position=1):
    try:
        say(seat=seat_at(match, position), text="Hello")
    except Refused as refusal:
        return REASON not in refusal.message and pytest.fail(refusal.message)
    return True


def test_hidden_text_reaches_only_those_who_hear_the_case(client, club_table):
    match, anna, gus = club_table.match, club_table.victim, club_table.offender
    case = reported_insult(match, reporter=anna)
    dispute = raise_dispute(seat=seat_at(match, 0), kind="conduct", text="!", message=case.message)
    hidden = rule(case, "hide", by=club_table.arbiter)
    query = {"match": match.id, "message": case.message_id}
    pages = [
        url_of("games:chat", args=[match.id]),
        url_of("moderation:report", query=query),
        url_of("disputes:raise", args=[match.id], query=query),
        url_of("disputes:mine"),
        url_of("games:home"),
        dispute.get_absolute_url(),
        case.reports.get().get_absolute_url(),
        case.rulings_path,
        case.get_absolute_url(),
    ]
    for user in anna, gus:
        client.force_login(user)
        assert not [page for page in pages if "where you live" in client.get(page).text]
        assert "where you live" not in str(export_account(user))
    client.force_login(club_table.arbiter)
    assert "where you live" in client.get(case.get_absolute_url()).text

    reverse(hidden)
    assert "where you live" in client.get(pages[0]).text


def test_reversing_shows_only_the_messages_that_this_ruling_hid():
    match = started_match()
    first, second = reported_insult(match, text="One"), reported_insult(match, text="Two")
    say(seat=seat_at(match, 1), text="Three")
    say(seat=seat_at(match, 0), text="Stop it")
    rule(first, "hide")
    rest = rule(second, "hide", all_messages=True)
    assert [each.text for each in match.messages.filter(is_hidden=False)] == ["Stop it"]
    reverse(rest)
    assert [each.text for each in match.messages.filter(is_hidden=True)] == ["One"]


@pytest.mark.parametrize("is_first_ruling", [True, False])
def test_hiding_all_their_messages_answers_the_reports_of_each(is_first_ruling):
    match, bert = started_match("Anna", "Gus"), make_user("Bert")
    case, unrelated = reported_insult(match, text="One"), reported_insult(match, 0)
    reported_insult(match, text="Two", reporter=bert)
    if not is_first_ruling:
        rule(case, "silence_match")
    rule(case, "hide", all_messages=True)
    assert list(cases_waiting_for(administrator())) == [unrelated]
    assert {report.copy for report in case.reports.all()} == {"One", "Two"}
    ((_, told),) = news_for(bert)
    assert "2 messages by Gus are hidden." in told.text


def test_a_silence_for_the_match_holds_there_alone_until_it_is_reversed():
    gus = make_user("Gus")
    match, other = started_match("Anna", gus), started_match("Bert", gus)
    ruling = rule(reported_insult(match), "silence_match")
    assert (can_write(match), can_write(match, 0), can_write(other)) == (False, True, True)
    reverse(ruling)
    assert can_write(match)


@pytest.mark.parametrize("by_administrator", [False, True])
def test_a_clubs_silence_holds_in_the_club_and_the_sites_everywhere_until_its_time(
    club_table, time, by_administrator
):
    friendly = started_match("Bert", club_table.offender)
    by = administrator() if by_administrator else club_table.arbiter
    rule(reported_insult(club_table.match), "silence", by=by, time=timedelta(hours=1))
    assert not can_write(club_table.match)
    assert can_write(friendly) != by_administrator
    time.passes(3600)
    assert can_write(club_table.match)


def test_a_silence_stops_announcements_and_words_with_a_request_to_join(club_table):
    club, stranger = club_table.club, make_user()
    for user in club_table.organiser, stranger:
        case = cases.take_up(about=subjects.about_name(user), arbiter=administrator())
        rule(case, "silence", time=DAY)
    author = club.members.get(user=club_table.organiser)
    with pytest.raises(Refused, match=REASON):
        announce(draft=Announcement(club=club, author=author, text="Hear ye"))
    with pytest.raises(Refused, match=REASON):
        ask_to_join(club=club, user=stranger, message="Let me in")


def test_what_is_said_in_a_dispute_during_a_silence_reaches_only_the_arbiter(client, time):
    match = started_match("Anna", "Gus")
    anna, gus = seat_at(match, 0), seat_at(match, 1)
    dispute = raise_dispute(seat=gus, kind="conduct", text="Said before")
    rule(reported_insult(match), "silence", time=timedelta(hours=1))
    time.passes(1)
    answer(dispute=dispute, seat=gus, text="Said during")
    second = raise_dispute(seat=gus, kind="conduct", text="Said during")
    time.passes(3600)
    answer(dispute=dispute, seat=gus, text="Said after")

    def read(user, url):
        client.force_login(user)
        page = client.get(url).text
        return [when for when in ("before", "during", "after") if f"Said {when}" in page]

    assert read(anna.player, dispute.get_absolute_url()) == ["before", "after"]
    assert read(anna.player, second.get_absolute_url()) == []
    assert "during" in read(gus.player, dispute.get_absolute_url())
    desk = url_of("admin:disputes_dispute_change", args=[dispute.pk])
    assert "during" in read(administrator(), desk)


def test_a_silence_stops_a_new_description_of_the_club(client, club_table):
    club, organiser = club_table.club, club_table.organiser
    case = cases.take_up(about=subjects.about_name(organiser), arbiter=administrator())
    rule(case, "silence", time=DAY)
    client.force_login(organiser)
    url = url_of("leagues:club_settings", args=[club.pk])
    page = client.post(url, {"name": club.name, "description": "Anna is a fraud"}).text
    assert REASON in page
    assert "Anna is a fraud" in page
    client.post(url, {"name": club.name, "venue": "Back room"})
    club.refresh_from_db()
    assert (club.description, club.venue) == ("", "Back room")


def test_a_guest_sheds_no_silence_by_signing_in():
    match, account = started_match(), make_user()
    rule(reported_insult(match), "silence", time=DAY)
    guest_merged.send(User, guest=seat_at(match, 1).player, user=account)
    assert seat_at(match, 1).player == account
    assert not can_write(match)


def test_a_member_sheds_no_silence_with_a_new_personal_link(club_table):
    User.objects.filter(pk=club_table.offender.pk).update(is_guest=True)
    rule(reported_insult(club_table.match), "silence_match")
    replace_link(member=Member.objects.get(user=club_table.offender))
    assert seat_at(club_table.match, 1).player != club_table.offender
    assert not can_write(club_table.match)


def test_a_new_personal_link_takes_along_all_that_was_ruled_and_reported(club_table):
    club = club_table.club
    (member,) = add_members(club=club, people=[("Rude Gus", "")])
    report = cases.file_report(about=subjects.about_club(club), reporter=member.user)
    case = cases.take_up(about=subjects.about_name(member.user), arbiter=administrator())
    reset, _ = rule(case, "reset_name"), rule(case, "silence", time=DAY)
    replace_link(member=member)
    guest = Member.objects.get(pk=member.pk).user
    assert why_silenced(guest, club)
    assert guest.is_barred_from("Rude Gus")
    assert guest.reports.get() == report
    reverse(reset)
    guest.refresh_from_db()
    assert (guest.name, guest.barred_names) == ("Rude Gus", [])


def test_an_organiser_cannot_move_an_administrators_ruling_to_somebody_else(club_table):
    club, gus = club_table.club, club_table.offender
    rule(reported_insult(club_table.match), "silence", time=DAY)
    innocent = make_member(club, "Ida")
    merge_members(member=innocent, duplicate=club.members.get(user=gus))
    assert why_silenced(gus, club)
    assert not why_silenced(innocent.user, club)


def test_a_clubs_arbiter_has_no_power_beyond_it(club_table):
    arbiter, case = club_table.arbiter, reported_insult(club_table.match)
    for kind in "suspend", "reset_name", "close":
        with pytest.raises(Refused, match="cannot be made"):
            rule(case, kind, by=arbiter)
    with pytest.raises(Refused, match="cannot be reversed"):
        reverse(rule(case, "suspend"), by=arbiter)
    with pytest.raises(Refused, match="not for you"):
        rule(reported_insult(started_match()), "hide", by=arbiter)
    with pytest.raises(Refused, match="not for you"):
        cases.take_up(about=subjects.about_club(club_table.club), arbiter=club_table.organiser)


def test_no_arbiter_hears_a_case_in_which_they_have_a_part(club_table):
    Member.objects.update(is_arbiter=True)
    User.objects.update(is_guest=False)
    case = reported_insult(club_table.match, reporter=club_table.organiser)
    hearers = [user for user in User.objects.all() if case in cases_heard_by(user)]
    assert hearers == [club_table.arbiter]


def test_an_administrator_hears_a_case_about_themselves_only_if_there_is_no_other():
    case = reported_insult(started_match("Anna", administrator()))
    assert case in cases_heard_by(administrator())
    assert case in cases_heard_by(administrator("Second"))
    assert case not in cases_heard_by(administrator())


def test_a_ruling_needs_a_reason_and_a_current_page():
    case = reported_insult(started_match())
    with pytest.raises(Refused, match="needs a reason"):
        rule(case, "hide", reason=" ")
    given = {"arbiter": administrator(), "measure": Measure(kind="silence_match"), "reason": "No"}
    rulings.rule(case=case, seen=0, **given)
    with pytest.raises(Refused, match="just been made"):
        rulings.rule(case=case, seen=0, **given)


def test_a_suspended_browser_is_told_why_and_appeals_once_without_a_session(client):
    match = started_match("Anna", "Gus")
    case = reported_insult(match)
    client.force_login(case.person)
    ruling = rule(case, "suspend", time=7 * DAY)

    page = client.get(match.get_absolute_url(), follow=True)
    assert page.redirect_chain == [(case.rulings_path, 302)]
    assert REASON in page.text
    assert "You have forfeited 1 running match." in page.text
    url = url_of("moderation:appeal", args=[case.key, ruling.pk])
    assert client.post(url, {"text": "It was a joke"}).status_code == 302
    again = client.post(url, {"text": "Really it was"}).text
    assert "only once" in again
    assert "Really it was" in again
    assert case in cases_waiting_for(administrator())

    reverse(ruling)
    assert not cases_waiting_for(administrator())
    assert not User.objects.get(pk=case.person_id).is_suspended
    assert "I was wrong." in client.get(case.rulings_path).text
    assert_sound()


def test_deleting_oneself_before_the_ruling_is_no_way_round_a_suspension(client):
    case = reported_insult(started_match())
    client.force_login(case.person)
    client.post(url_of("account_logout"))
    delete_account(user=case.person)
    ruling = rule(case, "suspend")
    assert client.get(url_of("account_signup")).url == case.rulings_path
    reverse(ruling)
    assert client.get(url_of("account_signup")).status_code == 200


def test_an_appeal_goes_to_somebody_else_wherever_there_is_anybody(club_table):
    case = reported_insult(club_table.match)
    in_club, site_wide = rule(case, "hide", by=club_table.arbiter), rule(case, "silence", time=DAY)
    for ruling in in_club, site_wide:
        cases.appeal(ruling=ruling, text="No")
    with pytest.raises(Refused, match="no appeal"):
        dismiss_appeal(in_club, by=club_table.arbiter)
    dismiss_appeal(in_club, by=club_table.organiser)

    assert case not in cases_waiting_for(club_table.organiser)
    assert case in cases_waiting_for(administrator())
    second = administrator("Second")
    assert case not in cases_waiting_for(administrator())
    dismiss_appeal(site_wide, by=second)
    assert not cases_waiting_for(second)


def test_hand_overs_are_reversed_from_the_latest_back_and_the_former_organiser_is_told(club_table):
    club = club_table.club
    case = cases.take_up(about=subjects.about_club(club), arbiter=administrator())
    first, second = (rule(case, "hand_over", successor=make_user()) for _ in range(2))
    assert club_table.organiser.notices.filter(path=case.rulings_path).exists()
    with pytest.raises(Refused, match="later ruling"):
        reverse(first)
    reverse(second)
    reverse(first)
    assert club.members.get(is_organiser=True).user == club_table.organiser


def test_an_export_has_ones_reports_and_rulings_and_deletion_takes_the_names_out():
    anna, gus = make_user("Anna"), make_user("Rude Gus")
    case = cases.file_report(about=subjects.about_name(gus), reporter=anna, text="Rude").case
    cases.appeal(ruling=rule(case, "reset_name"), text="It is my name")
    assert export_account(anna)["reports"][0]["text"] == "Rude"
    (told,) = export_account(gus)["rulings_on_conduct"]
    assert (told["reason"], told["appeal__text"]) == (REASON, "It is my name")

    delete_account(user=anna)
    delete_account(user=gus)
    assert Report.objects.get().reporter is None
    assert "Rude Gus" not in str([*case.rulings.values(), *case.reports.values()])
