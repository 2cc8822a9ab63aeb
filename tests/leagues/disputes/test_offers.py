"""The desk offers only what can be done, and its preview shows where play would go on."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from games.selectors.replay import record_of
from games.services import arranged, seats
from leagues.disputes.models import Ruling
from leagues.disputes.services import disputes
from leagues.services.attendance import name_substitute
from leagues.services.opening import take_back
from tests.support import disputes as support
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.leagues import (
    make_league,
    make_member,
    open_matchday,
    organiser_of,
    play_matchday,
)
from tests.support.matches import (
    all_ready,
    fresh,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
)

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _signed_in(client):
    client.force_login(administrator())


def url(dispute, name="change", *args):
    return reverse(f"admin:disputes_dispute_{name}", args=[dispute.pk, *args])


def withheld(client, dispute):
    page = client.get(url(dispute)).text
    return {kind for kind in Ruling.Kind.values if url(dispute, "rule", kind) not in page}


def preview(client, dispute, kind, **fields):
    data = {"reason": "Fair.", "seen": Ruling.objects.count()} | fields
    return client.post(url(dispute, "rule", kind), data)


def test_a_match_on_paper_has_no_rounds_moves_or_clock_to_rule_on(client):
    dispute = dispute_on(play_matchday(make_league(2), 1).tables.get().match)
    assert withheld(client, dispute) == {
        *("add_time", "lift_forfeit", "take_back", "annul_round", "replay_round", "replace")
    }
    page = client.get(url(dispute, "rule", "annul_round")).text
    assert "cannot be made" in page
    assert "Show the effect" not in page


def test_what_an_earlier_ruling_rules_out_is_not_offered(client):
    match = started_match()
    dispute = dispute_on(match, move=play(match))
    assert withheld(client, dispute) == {"lift_forfeit"}
    rule(dispute, "annul_round", round=match.round)
    assert withheld(client, dispute) == {"lift_forfeit", "dismiss", "take_back", "annul_round"}
    rule(dispute, "annul_match")
    assert withheld(client, dispute) == set(Ruling.Kind.values) - {"warn", "adjust", "forfeit"}


def test_a_match_that_was_cut_short_offers_no_replay(client):
    match = play_round(started_match(agreed_rounds=2))
    arranged.cut_short(match_id=match.id)
    assert {"annul_round", "replay_round"} & withheld(client, dispute_on(match)) == {"replay_round"}


def test_only_members_who_are_free_to_play_are_offered_as_replacements(client):
    league = make_league(4, clock_kind="correspondence", table_size=2)
    matchday = open_matchday(league, 1)
    here, there = matchday.tables.all()
    dispute, olga = dispute_on(here.match), league.club.members.get(is_organiser=True)
    busy = make_member(league.club, "Busy")
    name_substitute(matchday=matchday, entry=there.attendances.first().entry, substitute=busy)

    def offered():
        form = client.get(url(dispute, "rule", "replace")).context["form"]
        return list(form.fields["player"].queryset)

    assert offered() == [olga.user]
    client.force_login(olga.user)
    assert "replace" in withheld(client, dispute)
    sam = make_member(league.club, "Sam")
    assert offered() == [sam.user]
    entrant = dispute.seat.player
    rule(dispute, "replace", seat=dispute.seat, player=sam.user)
    assert offered() == [entrant]


def test_a_match_that_has_lost_its_table_lists_nobody_from_outside_the_club(client):
    matchday = open_matchday(make_league(2, clock_kind="correspondence"), 1)
    dispute = dispute_on(matchday.tables.get().match)
    make_user("Stranger")
    take_back(matchday=matchday)
    page = preview(client, dispute, "replace")
    assert list(page.context["form"].fields["player"].queryset) == [organiser_of(dispute.club)]
    assert "Stranger" not in page.text


def overtaken_take_back(match, dispute):
    ruling = rule(dispute, "take_back", move=play(match))
    play_round(match)
    return ruling


def replacement_in_a_finished_match(match, dispute):
    ruling = rule(dispute, "replace", seat=dispute.seat, player=make_user("Nils"))
    seats.resign(seat=seat_at(match, 1))
    return ruling


def forfeit_that_was_lifted(match, dispute):
    ruling = rule(dispute, "forfeit", seat=dispute.seat)
    rule(dispute_on(match, 1), "lift_forfeit", seat=dispute.seat)
    return ruling


def lifted_forfeit_that_came_again(match, dispute):
    seats.resign(seat=dispute.seat)
    ruling = rule(dispute, "lift_forfeit", seat=dispute.seat)
    seats.resign(seat=dispute.seat)
    return ruling


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (overtaken_take_back, "no longer being played"),
        (replacement_in_a_finished_match, "The match is over."),
        (forfeit_that_was_lifted, "has to be reversed first"),
        (lifted_forfeit_that_came_again, "already forfeited"),
    ],
)
def test_in_place_of_a_reversal_that_must_fail_the_desk_gives_the_cause(client, make, cause):
    match = started_match()
    dispute = dispute_on(match)
    address = url(dispute, "reverse", make(match, dispute).pk)
    case, form = client.get(url(dispute)).text, client.get(address).text
    assert address not in case
    assert "Show the effect" not in form
    assert cause in case
    assert cause in form
    refused = client.post(address, {"reason": "Keep this.", "seen": Ruling.objects.count()}).text
    assert cause in refused
    assert "Keep this." in refused


def test_finding_out_what_can_be_reversed_changes_nothing(client):
    match = started_match()
    dispute = dispute_on(match)
    ruling = rule(dispute, "forfeit", seat=dispute.seat)
    log_length = fresh(match).log_length
    assert url(dispute, "reverse", ruling.pk) in client.get(url(dispute)).text
    assert (fresh(match).log_length, seat_at(match, 0).forfeited) == (log_length, True)


def test_the_deals_of_a_replayed_round_are_told_apart(client):
    match = play_round(started_match(agreed_rounds=1))
    dispute = dispute_on(match)
    replay = rule(dispute, "replay_round", round=match.round)
    all_ready(match)
    support.reverse(replay)
    page = client.get(url(dispute)).text
    assert "<h2>Round 1, deal 1</h2>" in page
    assert "Round 1, deal 2 (struck out)" in page


def test_a_take_back_starts_from_the_disputed_move_and_else_from_none(client):
    match = started_match()
    move, _ = play(match), play(match)
    for dispute, chosen in [(dispute_on(match, move=move), move.pk), (dispute_on(match, 1), "")]:
        page = client.get(url(dispute, "rule", "take_back")).text
        assert re.findall(r'<option value="(\d*)" selected', page) == [str(chosen)]


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_the_preview_shows_whose_move_it_would_be_and_the_spectators_board(client, game):
    match = started_match(game=game)
    play(match)
    view = match.rules.view(fresh(match).round.current_state(), None)
    move, _ = play(match), play(match)
    response = preview(client, dispute_on(match), "take_back", move=move.pk)
    assert "<bdi>Ben</bdi> is then to move, in round 1." in response.text
    assert response.context["position"].view == view
    assert 'class="table-board"' in response.text


def test_the_preview_does_not_depend_on_who_holds_which_tiles(client):
    match = started_match("Anna", "Ben", "Cleo")
    dispute = dispute_on(match)

    def page():
        return re.sub(r"\b[A-Za-z0-9]{64}\b", "", preview(client, dispute, "dismiss").text)

    before, round_ = page(), match.round
    state = round_.current_state()
    round_.store(replace(state, hands=(*state.hands[1:], state.hands[0])))
    round_.save()
    assert 'class="table-board"' in before
    assert page() == before


def test_the_preview_shows_no_board_under_a_seal_nor_a_deal_that_only_the_trial_made(client):
    match = started_match(clock_kind="sealed", arrive_seconds=86400)
    dispute = dispute_on(match)
    sealed = preview(client, dispute, "dismiss").text
    replayed = preview(client, dispute, "replay_round", round=match.current_round_id).text
    assert "<bdi>Anna</bdi> is then to move" in sealed
    assert "Round 1 is dealt next." in replayed
    assert "table-board" not in sealed + replayed


def test_a_dismissed_appeal_says_that_the_ruling_stands(client):
    match, other = started_match(), administrator("Other")
    dispute = dispute_on(match)
    rule(dispute, "adjust", seat=dispute.seat, points=5, by=other)
    appeal = disputes.appeal(dispute=dispute, seat=seat_at(match, 1), text="Too kind.")
    assert "Dismiss the appeal" in client.get(url(appeal)).text
    pages = [preview(client, appeal, "dismiss").text]
    dismissal = rule(appeal, "dismiss")
    addresses = [url(appeal), appeal.get_absolute_url(), match.get_absolute_url()]
    pages += [client.get(address).text for address in addresses]
    support.reverse(dismissal)
    pages += [client.get(address).text for address in addresses]
    for page in pages:
        assert "The appeal is dismissed, and the ruling stands." in page
        assert "The dispute is dismissed" not in page
    assert [each.get("appeal") for each in record_of(match)["rulings"]] == [None, True, True]


def test_an_appeal_dismissed_by_the_first_release_reads_the_same(client):
    match = started_match()
    dispute = dispute_on(match)
    rule(dispute, "warn", seat=dispute.seat, by=administrator("Other"))
    rule(disputes.appeal(dispute=dispute, seat=dispute.seat, text="No."), "dismiss")
    event = match.events.last()
    del event.params["appeal"]
    match.events.filter(pk=event.pk).update(params=event.params)
    assert "The appeal is dismissed" in client.get(match.get_absolute_url()).text


def test_an_appeal_that_overturns_a_dismissal_quotes_it_as_it_was(client):
    match = started_match()
    dispute = dispute_on(match)
    dismissal = rule(dispute, "dismiss", by=administrator("Other"))
    appeal = disputes.appeal(dispute=dispute, seat=dispute.seat, text="No.")
    support.reverse(dismissal, dispute=appeal)
    for address in (appeal.get_absolute_url(), match.get_absolute_url()):
        page = client.get(address).text
        assert "The dispute is dismissed." in page
        assert "The appeal is dismissed" not in page
