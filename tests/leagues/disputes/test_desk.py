"""Looking at a dispute and ruling on it, through the desk's pages."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from games.models import Event, Message
from games.services import seats
from games.services.uptime import beat
from leagues.disputes.models import Ruling
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import make_league, play_matchday
from tests.support.matches import fresh, make_user, play, seat_at, started_match

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _signed_in(client):
    client.force_login(administrator())


def url(dispute, name="change", *args):
    return reverse(f"admin:disputes_dispute_{name}", args=[dispute.pk, *args])


def preview(client, address, **fields):
    seen = client.get(address).context["form"]["seen"].value()
    data = {"reason": "The log bears it out.", "seen": seen} | fields
    return client.post(address, data), data


def confirm(client, address, response, data):
    return client.post(address, data | {"confirm": response.context["preview"].digest})


def decide(client, address, **fields):
    before = Ruling.objects.count()
    response, data = preview(client, address, **fields)
    assert not response.context["form"].errors
    assert Ruling.objects.count() == before
    assert confirm(client, address, response, data).status_code == 302
    return Ruling.objects.last()


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_a_running_round_opens_only_to_a_logged_look_which_covers_no_later_move(client, time, game):
    match = started_match(game=game)
    dispute = dispute_on(match, move=play(match))
    play(match)
    looks = match.events.filter(kind=Event.Kind.LOOKED)
    closed = client.get(url(dispute), {"move": 0, "round": match.current_round_id})
    assert closed.context["stepper"] is None
    assert client.get(url(dispute, "look")).status_code == 405
    assert not looks.exists()

    opened = client.post(url(dispute, "look"), follow=True).context["stepper"]
    assert (opened.step.move, len(opened.steps), looks.count()) == (dispute.move, 2, 1)
    play(match)
    later = client.get(url(dispute), {"move": 3}, headers={"HX-Request": "true"})
    assert "Move 2 of 2." in later.text
    assert "Look again" in client.get(url(dispute)).text

    client.force_login(administrator("Other"))
    assert client.get(url(dispute)).context["stepper"] is None
    client.force_login(administrator())
    time.passes(15 * 60)
    assert client.get(url(dispute)).context["stepper"] is None


def test_without_a_look_the_page_does_not_depend_on_who_holds_which_tiles(client, time):
    match = started_match("Anna", "Ben", "Cleo")
    dispute = dispute_on(match)

    def page():
        return re.sub(r"\b[A-Za-z0-9]{64}\b", "token", client.get(url(dispute)).text)

    before, round_ = page(), match.round
    state = round_.current_state()
    round_.store(replace(state, hands=(*state.hands[1:], state.hands[0])))
    round_.save()
    assert page() == before
    assert "holds:" not in before
    assert "holds:" in client.post(url(dispute, "look"), follow=True).text


def test_a_look_does_not_cover_a_round_dealt_after_it(client):
    match = started_match()
    dispute = dispute_on(match)
    client.post(url(dispute, "look"))
    rule(dispute, "replay_round", round=match.round)
    for seat in match.seats.all():
        seats.say_ready(seat=seat)
    assert fresh(match).current_round_id != match.current_round_id
    assert client.get(url(dispute)).context["stepper"] is None


def test_the_page_shows_time_outs_outages_and_chat_as_text(client, time):
    match = started_match()
    time.passes_and_sweeps(match.turn_seconds + 1)
    move, seat = match.moves.get(), seat_at(match, 0)
    Message.objects.create(
        match=match, seat=seat, author=seat.player, name="Anna", text="<b>red</b>", at=move.at
    )
    time.passes(20, down=["web"])
    beat(part="web")
    seats.resign(seat=seat)
    page = client.get(url(dispute_on(match, move=move, text="<i>x</i>")), {"move": "x"}).text
    for words in ["Move 1 of 1.", "by-timeout", "web server was out", "&lt;b&gt;red", "&lt;i&gt;x"]:
        assert words in page


@pytest.mark.parametrize("kind", Ruling.Kind.values)
def test_every_kind_of_ruling_is_previewed_confirmed_and_reversed(client, kind):
    match = started_match("Anna", "Ben", "Cleo", agreed_rounds=2)
    dispute = dispute_on(match, move=play(match))
    if kind == "lift_forfeit":
        seats.resign(seat=dispute.seat)
    assert url(dispute, "rule", kind) in client.get(url(dispute)).text
    ruling = decide(
        client,
        url(dispute, "rule", kind),
        seat=dispute.seat_id,
        time=60,
        move=dispute.move_id,
        round=match.current_round_id,
        points=-3,
        player=make_user("Nils").username,
    )
    assert ruling.kind == kind
    assert url(dispute, "reverse", ruling.pk) in client.get(url(dispute)).text
    assert decide(client, url(dispute, "reverse", ruling.pk)).reverses == ruling


def test_the_preview_shows_totals_and_standings_and_is_confirmed_once(client):
    match = play_matchday(make_league(2), 1).tables.get().match
    dispute, winner = dispute_on(match), match.seats.get(place=1)
    address = url(dispute, "rule", "adjust")
    response, data = preview(client, address, seat=winner.pk, points=-40)
    shown = response.context["preview"]
    assert shown.totals[winner.position].after.points == -10
    assert [(row.before.place, row.after.place) for row in shown.standings] == [(2, 1), (1, 2)]
    confirm(client, address, response, data)
    assert "has just been made" in confirm(client, address, response, data).text
    assert match.seats.get(pk=winner.pk).total == -10


def test_an_effect_that_has_changed_is_shown_again_instead_of_being_made(client):
    match = started_match("Anna", "Ben", "Cleo")
    dispute = dispute_on(match, move=play(match))
    address = url(dispute, "rule", "take_back")
    response, data = preview(client, address, move=dispute.move_id)
    assert "showed something hidden" in response.text
    play(match)
    assert "The effect has changed" in confirm(client, address, response, data).text
    assert not Ruling.objects.exists()


def test_a_ruling_needs_a_reason_and_a_seat_of_this_match(client):
    dispute, foreign = dispute_on(started_match()), seat_at(started_match(), 0)
    response, _ = preview(client, url(dispute, "rule", "warn"), seat=foreign.pk, reason=" ")
    assert set(response.context["form"].errors) == {"seat", "reason"}


def test_whoever_has_looked_cannot_be_given_a_seat(client):
    dispute = dispute_on(started_match())
    client.post(url(dispute, "look"))
    client.force_login(administrator("Other"))
    address = url(dispute, "rule", "replace")
    response, _ = preview(client, address, seat=dispute.seat_id, player="admin")
    assert set(response.context["form"].errors) == {"player"}


def test_words_keep_their_author_when_the_seat_changes_hands(client):
    dispute = dispute_on(started_match())
    rule(dispute, "replace", seat=dispute.seat, player=make_user("Nils"))
    queue = client.get(reverse("admin:disputes_dispute_changelist"))
    assert re.search('field-raised_by_name"[^>]*>Anna</td>', queue.text)
    assert re.search(r"Anna</bdi></b>\s*<span[^>]*>complaint", client.get(url(dispute)).text)
