from dataclasses import replace

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from games.models import Event, Match, Move, Round, Seat
from games.services import arranged, matches, score_sheets, seats
from ops.verify import checks
from ops.verify.matches import MATCHES
from tests.support.disputes import dispute_on, rule
from tests.support.matches import (
    all_ready,
    fresh,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)
from tests.support.ratings import paper_result
from tests.support.verify import assert_found_and_repaired, assert_sound, verify

pytestmark = pytest.mark.django_db


def stored():
    return [list(model.objects.values()) for model in (Match, Seat, Round)]


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_each_kind_of_damage_to_a_match_with_rulings_is_named_and_repaired(time, game):
    match = started_match("Anna", "Ben", "Cem", game=game)
    dispute = dispute_on(match)
    rule(dispute, "replay_round", round=match.round)
    all_ready(match)
    play(match)
    rule(dispute, "take_back", move=play(match))
    rule(dispute, "adjust", seat=seat_at(match, 0), points=5)
    time.passes_and_sweeps(120)
    seats.resign(seat=seat_at(match, 2))
    assert_sound()
    expected, running = stored(), Round.objects.filter(standing="stands")

    for rows, damage, words in [
        (running, {"state": {}}, "stored state of round 1"),
        (running, {"head": None}, "head of round 1"),
        (running, {"standing": "annulled"}, "as annulled, but the log gives stands"),
        (running, {"scores": [1, 2, 3]}, "as [1, 2, 3], but the log gives none"),
        (Seat.objects, {"total": 9}, "total of seat 1 (Anna) is stored as 9, but the log gives 5"),
        (Seat.objects, {"place": 1}, "place of seat 2 (Ben)"),
        (Seat.objects, {"forfeited": False}, "forfeit of seat 3 (Cem)"),
        (Seat.objects, {"timeouts": 2}, "time-outs of seat 1"),
        (Match.objects, {"turn": 7}, "seat to move is stored as 8"),
        (Match.objects, {"log_length": 1}, "length is stored as 1"),
        (Match.objects, {"was_called_off": True}, "Called off"),
    ]:
        rows.update(**damage)
        assert_found_and_repaired(words)
        assert stored() == expected


def test_a_wrong_score_is_not_blamed_on_totals_that_are_right():
    play_round(started_match(agreed_rounds=1))
    Round.objects.update(scores=[99, 99])
    assert "total" not in verify()[1]
    assert_found_and_repaired("score of round 1")


@pytest.mark.parametrize(
    ("damage", "words"),
    [({"status": "playing"}, "status is stored as playing"), ({"was_called_off": True}, "off")],
)
def test_a_result_from_paper_is_restored(damage, words):
    match = paper_result(make_user(), make_user(), places=[2, 1])
    Match.objects.update(**damage)
    Seat.objects.update(total=0, place=None)
    assert_found_and_repaired(words)
    assert list(match.seats.values_list("total", "place")) == [(-4, 2), (30, 1)]


def test_a_match_that_is_wrongly_stored_as_over_goes_on():
    match = started_match()
    Match.objects.update(status="finished", turn=None, deadline=None)
    assert_found_and_repaired("status is stored as finished")
    all_ready(match)
    assert play(match).round == match.round


def test_no_way_to_wait_or_end_raises_an_alarm():
    waiting_match("Anna", None)
    matches.call_off(match_id=waiting_match().id)
    arranged.withdraw_seat(match_id=waiting_match().id, position=0)
    arranged.cut_short(match_id=started_match().id)
    seats.resign(seat=seat_at(started_match(), 0))
    score_sheets.enter_scores(match_id=paper_result(make_user(), make_user()).id, rounds=[])
    assert_sound()


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda: Move.objects.update(action="secret"), "Round 1 cannot be replayed: it fails at e"),
        (lambda: Move.objects.update(parent=F("pk")), "fails at the order of its moves"),
        (lambda: Round.objects.update(deal={"secret": 1}), "Match"),
        (lambda: Event.objects.filter(kind="dealt").delete(), "The log lacks 1 of its"),
    ],
)
def test_a_broken_log_is_named_and_left_alone_and_stops_nothing(monkeypatch, damage, words):
    monkeypatch.setattr(checks, "BATCH", 1)
    broken = started_match()
    play(broken)
    damage()
    other, state = started_match(), fresh(broken).round.state
    other.seats.update(total=9)

    status, output = verify("--repair")
    assert (status, words in output, "secret" in output) == (1, True, False), output
    assert f"Match {broken.pk}" in output
    assert "Matches: 2 of 2 checked" in output
    assert (fresh(broken).round.state, seat_at(other, 0).total) == (state, 0)


def test_without_repair_nothing_is_written_and_no_state_is_printed():
    match = started_match()
    Round.objects.update(state=match.round.state | {"secret": 1})
    with CaptureQueriesContext(connection) as queries:
        status, output = verify()
    assert (status, "secret" in output, "[" in output) == (1, False, False)
    assert not {query["sql"].split()[0] for query in queries} & {"INSERT", "UPDATE", "DELETE"}


def test_a_move_in_the_middle_of_a_comparison_raises_no_alarm():
    match, seen = started_match(), []

    def compare(row):
        if not seen:
            play(match)
        seen.append(list(MATCHES.compare(row)))
        return seen[-1]

    (finding,) = replace(MATCHES, compare=compare).run(repair=False)
    assert seen[0]
    assert not finding.mismatches
