"""Exporting and deleting an account, across all the apps."""

import pytest
from django.apps import apps
from django.core import serializers
from django.urls import reverse

from accounts.models import User
from accounts.privacy import delete_account, export_account, obstacles_to_deleting
from core.refusals import Conflict
from games.models import Match, Message
from games.services import rulings
from games.services.chat import say
from leagues.disputes.models import Ruling
from leagues.disputes.services.disputes import answer
from leagues.models import Matchday
from leagues.selectors.standings import standings_of
from leagues.services.members import readmit_member
from leagues.tasks import sweep_leagues
from tests.accounts.visits import post_with_password, sign_in, signed_in_as
from tests.support import leagues
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.mail import give_address
from tests.support.matches import fresh, make_user, play, seat_at, started_match, waiting_match
from tests.support.verify import assert_sound

pytestmark = pytest.mark.django_db

GOES, STAYS = "goes", "stays, and points at the emptied row"
#: For each relation to User: its section of the export, its fate when the account is deleted, and
#: when a guest signs in to an account. The code is in each app's `personal_data` and `receivers`.
RULES = {
    "accounts.User_groups.user": (None, GOES, "a guest has no powers"),
    "accounts.User_user_permissions.user": (None, GOES, "a guest has no powers"),
    "accounts.Receipt.user": ("recent_forms", GOES, "stays until it expires"),
    "accounts.ApiToken.user": ("api_tokens", GOES, "a guest has none"),
    "accounts.Mail.user": ("mails", GOES, "stays"),
    "accounts.Notice.user": ("notices", GOES, "stays until it expires"),
    "accounts.Device.user": ("devices", GOES, "follows if the guest signs in on it"),
    "accounts.Block.blocker": ("blocks", GOES, "is copied"),
    "accounts.Block.blocked": (None, GOES, "is copied"),
    "games.Seek.player": ("seeks", GOES, "follows"),
    "account.EmailAddress.user": ("addresses", GOES, "a guest has none"),
    "admin.LogEntry.user": (None, STAYS, "a guest has none"),
    "games.Match.host": ("matches", GOES, "follows"),
    "games.Seat.player": ("matches", STAYS, "follows"),
    "games.Message.author": ("chat", STAYS, "follows"),
    "games.Mute.reader": ("mutes", GOES, "follows"),
    "games.Mute.author": (None, GOES, "follows"),
    "games.Guess.player": ("guesses", GOES, "follows"),
    "games.Invitation.player": ("invitations_received", STAYS, "follows"),
    "games.Invitation.sender": ("invitations_sent", STAYS, "follows"),
    "games.Reminder.player": (None, GOES, "stays"),
    "games.Vacation.player": ("vacations", GOES, "is copied"),
    "games.Vacation.entered_by": (None, STAYS, "a guest is no organiser"),
    "leagues.Member.user": ("memberships", STAYS, "follows"),
    "leagues.JoinRequest.user": ("join_requests", GOES, "follows"),
    "leagues.Rating.player": ("ratings", STAYS, "is worked out again"),
    "disputes.Dispute.parties": ("disputes", STAYS, "stays, and the seat makes the party"),
    "disputes.Dispute_parties.user": ("disputes", STAYS, "stays, and the seat makes the party"),
    "disputes.Dispute.named_arbiter": (None, GOES, "follows the membership"),
    "disputes.Ruling.arbiter": ("rulings_made", STAYS, "stays"),
    "moderation.Case.person": ("rulings_on_conduct", STAYS, "follows"),
    "moderation.Case.organisers": ("rulings_on_conduct", GOES, "a guest is no organiser"),
    "moderation.Case_organisers.user": ("rulings_on_conduct", GOES, "a guest is no organiser"),
    "moderation.Report.reporter": ("reports", GOES, "follows"),
    "moderation.ConductRuling.arbiter": ("rulings_on_conduct_made", STAYS, "a guest has none"),
}


def relations():
    return {
        f"{field.related_model._meta.label}.{field.field.name}": field
        for field in User._meta.get_fields(include_hidden=True)
        if field.auto_created and field.is_relation
    }


def assert_no_trace(user, *words):
    for name, relation in relations().items():
        rows = relation.related_model.objects.filter(**{relation.field.name: user})
        assert RULES[name][1] == STAYS or not rows.exists(), name
    for model in apps.get_models():
        stored = serializers.serialize("json", model.objects.all())
        assert not [word for word in words if word in stored], model
    assert_sound()


def test_every_relation_to_a_user_has_a_rule_for_export_deletion_and_merging(anna):
    assert relations().keys() == RULES.keys()
    assert {section for section, _, _ in RULES.values() if section} <= export_account(anna).keys()


def test_the_download_holds_ones_own_words_and_no_running_round(client, anna):
    match = started_match(anna, make_user("Bert"))
    play(match)
    say(seat=seat_at(match, 0), text="Good luck")
    say(seat=seat_at(match, 1), text="You too")
    dispute_on(match)
    client.force_login(anna)
    response = client.post(reverse("accounts:export"))
    data = response.json()
    assert response["Content-Disposition"].startswith("attachment")
    assert data["matches"][0]["record"]["rounds"] == []
    assert [said["text"] for said in data["chat"]] == ["Good luck"]
    assert data["disputes"][0]["text"] == "My connection dropped."
    assert anna.password not in response.text


def test_deleting_needs_a_confirmation_and_ends_every_session(client, anna):
    sign_in(client)
    other = type(client)()
    other.force_login(anna)
    post_with_password(client, "accounts:delete", {"understood": ""})
    assert signed_in_as(other) == anna
    client.post(reverse("accounts:delete"), {"understood": "on"})
    sign_in(client)
    assert signed_in_as(client) is signed_in_as(other) is None


def test_a_guest_needs_no_password_to_leave(client, guest):
    client.post(reverse("accounts:delete"), {"understood": "on"})
    assert_no_trace(guest, "Otter")


def test_a_player_resigns_and_leaves_no_name_in_logs_disputes_or_mail(anna, mail_server):
    give_address(anna, "anna@example.org")
    bert = give_address(make_user("Bert"), "bert@example.org")
    match, unstarted = started_match(anna, bert), waiting_match(anna, None)
    say(seat=seat_at(match, 0), text="Ring me on 5551234")
    dispute = dispute_on(match)
    answer(dispute=dispute, seat=seat_at(match, 0), text="Twice, in fact.")
    rule(dispute, Ruling.Kind.WARN, seat=seat_at(match, 0))
    delete_account(user=anna)
    assert_no_trace(anna, "Huber", "anna", "5551234")
    assert (seat_at(match, 0).forfeited, seat_at(match, 1).place) == (True, 1)
    assert fresh(unstarted).status == Match.Status.FINISHED
    assert Message.objects.get().name == "Deleted player"


def test_an_arbiters_rulings_stand_without_their_name():
    arbiter, match = administrator("Salomo"), started_match(make_user(), make_user("Bert"))
    administrator()
    dispute = dispute_on(match)
    rulings.note_look(match_id=match.id, user=arbiter)
    rule(dispute, Ruling.Kind.ADJUST, by=arbiter, seat=seat_at(match, 0), points=5)
    delete_account(user=arbiter)
    assert_no_trace(arbiter, "Salomo")
    assert seat_at(match, 0).total == 5


def test_in_mid_matchday_it_can_close_and_others_keep_their_points():
    league = leagues.make_league(["Zenzi", *"ABCDEFG"])
    leagues.play_matchday(league, 1)
    entry = leagues.entry_of(league, "Zenzi")
    before = {row.entry_id: row.points for row in standings_of(league).rows}
    second = leagues.open_matchday(league, 2)
    delete_account(user=entry.member.user)
    assert {row.entry_id: row.points for row in standings_of(league, matchdays=[1]).rows} == before
    for table in second.tables.exclude(match__status=Match.Status.FINISHED):
        leagues.score_table(table)
    sweep_leagues()
    assert leagues.day(league, 2).status == Matchday.Status.COMPLETE
    assert not leagues.open_matchday(league, 3).attendances.filter(entry=entry).exclude(seat=None)
    assert_no_trace(entry.member.user, "Zenzi")
    with pytest.raises(Conflict, match="deleted"):
        readmit_member(member=entry.member)


def test_a_sole_organiser_is_told_what_to_do_first(client, anna):
    club = leagues.make_club(organiser=anna)
    assert obstacles_to_deleting(anna) == []
    leagues.make_member(club, "Bert")
    sign_in(client)
    page = post_with_password(client, "accounts:delete", {"understood": "on"})
    assert "Zum Hirschen needs an organiser" in page.text
    assert signed_in_as(client) == anna


def test_the_admin_site_deletes_in_the_same_way(admin_client, admin_user, anna):
    match = started_match(anna, make_user("Bert"))
    leagues.make_club(organiser=anna)
    admin_client.post(reverse("admin:accounts_user_delete", args=[anna.pk]), {"post": "yes"})
    assert seat_at(match, 0).forfeited
    assert_no_trace(anna, "Huber")
    last = reverse("admin:accounts_user_delete", args=[admin_user.pk])
    assert "needs an administrator" in admin_client.post(last, {"post": "yes"}).text
