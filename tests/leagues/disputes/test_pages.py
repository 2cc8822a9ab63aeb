import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Mail, User
from games.services import seats
from leagues.disputes import limits
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors.access import arbiters_of, disputes_heard_by
from leagues.disputes.services import disputes
from leagues.disputes.services.previews import effect_of
from leagues.disputes.wording import ruling_in_html, ruling_in_words
from leagues.models import Member
from leagues.selectors.clubs import personal_path
from leagues.services import entries, links, members, merging
from tests.support import disputes as support
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import make_club, make_league, make_member, organiser_of, play_matchday
from tests.support.mail import give_address, waiting_mails
from tests.support.matches import fresh, make_user, play, seat_at, started_match

pytestmark = pytest.mark.django_db


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def player(match, position):
    return client_of(seat_at(match, position).player)


def url(name, row):
    return reverse(f"disputes:{name}", args=[row.pk])


@pytest.fixture
def outbox(settings):
    settings.EMAIL_URL, settings.SHARE_URL = "smtp://127.0.0.1", "https://club.example"

    def emptied():
        mails = {mail.to[0]: mail for mail in waiting_mails()}
        Mail.objects.all().delete()
        return mails

    return emptied


def give_addresses():
    for user in User.objects.all():
        give_address(user, f"{user.name.split()[-1].lower()}@example.org")


def test_dispute_it_keeps_the_time_out_after_the_opponent_has_replied(time):
    match = started_match()
    late = match.turn
    time.passes_and_sweeps(match.turn_time.total_seconds() + 5)
    timed_out = match.moves.get()
    play(match)
    page = player(match, late).get(match.get_absolute_url()).text
    assert f'{url("raise", match)}?move={timed_out.number}">Dispute it' in page


def test_a_player_disputes_their_time_out_and_the_other_is_told_and_answers(time):
    match = started_match()
    late = match.turn
    time.passes_and_sweeps(match.turn_time.total_seconds() + 5)
    move = match.moves.get()
    own, other = player(match, late), player(match, 1 - late)
    page = own.get(url("raise", match), {"move": move.number}).text
    assert f'value="{move.number}" selected>Your time-out at' in page
    data = {"move": move.number, "kind": "connection", "text": "<b>Tunnel</b>"}
    for _ in range(2):
        own.post(url("raise", match), data)
    dispute = Dispute.objects.get(move=move)

    assert "Answer a dispute" in other.get("/").text
    assert "Answer a dispute" not in own.get("/").text
    assert "open to your answer" in other.get("/lobby/").text
    assert dispute.get_absolute_url() in other.get(reverse("disputes:mine")).text
    page = other.post(url("answer", dispute), {"text": "Fine by me."}, follow=True).text
    assert "&lt;b&gt;Tunnel" in page
    assert "Fine by me." in page
    assert "open to your answer" not in other.get("/").text


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_the_moves_on_offer_say_only_who_and_when(time, game):
    match = started_match(game=game)
    for _ in range(3):
        play(match)
    client = player(match, 0)

    def page():
        return re.sub(r"\w{64}", "", client.get(url("raise", match)).text)

    before = page()
    match.moves.update(action="other")
    match.rounds.update(state={}, deal={})
    assert before.count("(round 1)") == 3
    assert page() == before


@pytest.mark.parametrize("move", ["x", "-1", "9" * 30, "999"])
def test_a_move_that_is_not_the_matchs_is_refused_and_the_text_kept(move):
    match = started_match()
    data = {"move": move, "kind": "other", "text": "Keep this."}
    assert "Keep this." in player(match, 0).post(url("raise", match), data).text
    assert not Dispute.objects.exists()


def test_a_line_break_counts_once_towards_the_limit():
    match = started_match()
    text = "a\r\n" * (limits.MAX_TEXT_LENGTH // 2 - 1) + "bb"
    client = player(match, 0)
    assert (
        client.post(url("raise", match), {"kind": "other", "text": text + "b"}).status_code == 200
    )
    assert client.post(url("raise", match), {"kind": "other", "text": text}).status_code == 302


def test_the_deadline_is_stated_and_a_late_text_is_not_lost(time):
    match = started_match()
    seats.resign(seat=seat_at(match, 0))
    client = player(match, 0)
    assert "can raise a dispute until" in client.get(url("of_match", match)).text
    time.passes(limits.RAISE_WITHIN.total_seconds() + 1)
    page = client.post(url("raise", match), {"kind": "result", "text": "Keep this."}).text
    assert "within 7 days" in page
    assert "Keep this." in page


def test_an_onlooker_sees_rulings_and_reversals_but_neither_reads_nor_writes_statements():
    match = started_match()
    dispute = dispute_on(match, text="Between us.")
    support.reverse(rule(dispute, "adjust", seat=seat_at(match, 1), points=-5))
    for client in (Client(), client_of(make_user("Otto"))):
        page = client.get(dispute.get_absolute_url()).text
        for part in (
            "is adjusted by \N{MINUS SIGN}5",
            "bears it out",
            "later reversed",
            "misread the log",
        ):
            assert part in page
        assert "Between us." not in page
        for name in ("answer", "appeal", "name_arbiter"):
            assert client.post(url(name, dispute), {"text": "Hi"}).status_code == 403
    assert client.get(url("raise", match)).status_code == 403


def test_a_replaced_player_appeals_once_under_their_own_name():
    match = started_match()
    anna, dispute = player(match, 0), dispute_on(match)
    rule(dispute, "replace", seat=seat_at(match, 0), player=make_user("Cleo"))
    assert "Appeal against the ruling" in anna.get(dispute.get_absolute_url()).text
    for _ in range(2):
        assert anna.post(url("appeal", dispute), {"text": "Unfair."}).status_code == 302
    assert [each.author for each in Dispute.objects.all()] == ["Anna", "Anna"]
    page = anna.post(url("appeal", dispute), {"text": "Once more."}).text
    assert "only once" in page
    assert "Once more." in page


def test_every_kind_of_ruling_has_its_sentence():
    params = {"name": "A", "successor": "B", "round": 0, "move": 0, "points": 3, "seconds": 60}
    assert len({ruling_in_words(kind, params) for kind in Ruling.Kind}) == len(Ruling.Kind)


def test_a_name_in_a_ruling_stays_text():
    params = {"name": "<i>{time}"}
    assert ruling_in_words("warn", params) == "<i>{time} is warned."
    assert ruling_in_html("warn", params) == "<bdi>&lt;i&gt;{time}</bdi> is warned."


def test_the_other_seat_and_the_arbiters_are_mailed_and_both_seats_a_ruling(outbox):
    league = make_league(["Anna", "Ben"])
    match = play_matchday(league, 1).tables.get().match
    give_addresses()
    outbox()
    dispute = dispute_on(match, match.seats.get(player__name="Anna").position)
    mails = outbox()
    assert set(mails) == {"ben@example.org", "olga@example.org"}
    assert "Anna has raised a dispute." in mails["ben@example.org"].body
    assert "waits for you to hear it" in mails["olga@example.org"].subject

    olga = organiser_of(league.club)
    desk = client_of(olga).get(reverse("leagues:desk", args=[league.id])).text
    assert "1 open dispute waits on your" in desk
    assert dispute.get_absolute_url() in desk
    effect_of(fresh(match), lambda: rule(dispute, "dismiss", by=olga))
    assert not outbox()
    rule(dispute, "dismiss", by=olga, reason="<i>No</i> fault.")
    mails = outbox()
    assert set(mails) == {"anna@example.org", "ben@example.org"}
    assert "dismissed.\n<i>No</i> fault." in mails["ben@example.org"].body
    assert "<i>" not in mails["ben@example.org"].alternatives[0].content


def test_one_person_in_every_office_names_a_guest_who_signs_up_and_hears_it(outbox):
    boss = administrator()
    league = make_league(1, club=make_club(organiser=boss))
    entries.enter(league=league, members=[Member.objects.get(user=boss)])
    [mia] = members.add_members(club=league.club, people=[("Mia", "mia@example.org")])
    dispute = dispute_on(play_matchday(league, 1).tables.get().match)
    organiser = client_of(boss)
    assert "Name somebody to hear a dispute" in organiser.get("/").text
    assert "Mia (has to sign up first)" in organiser.get(dispute.get_absolute_url()).text
    organiser.post(url("name_arbiter", dispute), {"arbiter": mia.user_id})
    assert personal_path(mia) in outbox()["mia@example.org"].body

    guest = client_of(mia.user)
    assert not disputes_heard_by(mia.user)
    assert "Hear a dispute" in guest.get("/").text
    assert dispute.get_absolute_url() in guest.get(reverse("disputes:mine")).text
    assert "Sign up and hear it" in guest.get(dispute.get_absolute_url()).text
    account = {"name": "Mia", "username": "mia", "next": dispute.get_absolute_url()}
    account |= dict.fromkeys(["password1", "password2"], "a long table of oak")
    page = guest.post(reverse("account_signup"), account, follow=True).text
    desk = reverse("admin:disputes_dispute_change", args=[dispute.pk])
    assert desk in page
    assert guest.get(desk).status_code == 200


def test_a_sole_organiser_who_plays_names_a_member_though_the_site_has_an_administrator():
    boss, league = administrator(), make_league(1)
    organiser, mia = organiser_of(league.club), make_member(league.club, "Mia")
    entries.enter(league=league, members=[Member.objects.get(user=organiser)])
    dispute = dispute_on(play_matchday(league, 1).tables.get().match)
    assert list(arbiters_of(dispute)) == [boss]
    own = client_of(organiser)
    assert "Name somebody to hear a dispute" in own.get("/").text
    assert "Unless an organiser names a member" in own.get(dispute.get_absolute_url()).text
    own.post(url("name_arbiter", dispute), {"arbiter": mia.user_id})
    assert list(arbiters_of(Dispute.objects.get())) == [mia.user]


def test_a_hearing_follows_a_guest_to_their_account_and_ends_when_they_leave():
    league = make_league(2)
    dispute = dispute_on(play_matchday(league, 1).tables.get().match)
    [mia], account = members.add_members(club=league.club, people=[("Mia", "")]), make_user("Mia")
    disputes.name_arbiter(dispute=dispute, by=organiser_of(league.club), arbiter=mia.user)
    links.claim_link(member=mia, user=account)
    assert list(disputes_heard_by(account)) == [dispute]
    members.remove_member(member=mia)
    assert not disputes_heard_by(account)


def test_only_an_organiser_names_an_arbiter_who_needs_an_account():
    club = make_club()
    arno = make_member(club, "Arno")
    [guest] = members.add_members(club=club, people=[("Gus", "")])
    organiser = client_of(organiser_of(club))

    def post(client, name, member):
        return client.post(reverse(f"leagues:{name}", args=[club.id, member.pk]), follow=True)

    assert post(client_of(arno.user), "appoint_arbiter", arno).status_code == 403
    assert "must sign up" in post(organiser, "appoint_arbiter", guest).text
    assert "End their time as arbiter" in post(organiser, "appoint_arbiter", arno).text
    assert list(club.members.filter(is_arbiter=True)) == [arno]
    post(organiser, "relieve_arbiter", arno)
    assert not club.members.filter(is_arbiter=True)


@pytest.mark.parametrize("end", [members.remove_member, links.replace_link])
def test_the_office_survives_a_merge_but_not_leaving_or_a_new_link(end):
    club = make_club()
    member, arbiter = make_member(club, "A."), make_member(club, "Arno", is_arbiter=True)
    merging.merge_members(member=member, duplicate=arbiter)
    assert club.members.get(is_arbiter=True).user == arbiter.user
    end(member=member)
    assert not club.members.filter(is_arbiter=True)
