from datetime import timedelta
from functools import partial

import pytest

from core.refusals import Refused
from games.models import Event, Match, Move, Round, Seat
from games.records import referee
from games.selectors.history import moves_of
from games.selectors.replay import record_of
from games.services import arranged, seats
from games.services.moves import submit_action
from games.services.rebuild import rebuild
from games.services.rulings import note_look
from leagues.disputes.models import Ruling
from leagues.disputes.services import rulings
from leagues.disputes.services.measures import Measure
from leagues.disputes.services.previews import effect_of
from tests.support.disputes import administrator, dispute_on, reverse, rule
from tests.support.leagues import make_league, make_member, open_matchday, play_matchday
from tests.support.matches import (
    all_ready,
    fresh,
    legal_actions,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
)

pytestmark = pytest.mark.django_db


def totals(match):
    return [seat.total for seat in match.seats.all()]


def stored():
    return [list(model.objects.values()) for model in (Match, Seat, Round)]


@pytest.fixture(autouse=True)
def _the_log_stays_the_truth(db, time):
    """After every test here: a rebuild changes nothing, and the record passes the referee."""
    yield
    expected = stored()
    for match in Match.objects.all():
        rebuild(match_id=match.id)
        assert referee(record_of(match))["ok"]
    assert stored() == expected


def test_a_take_back_gives_the_turn_again_and_its_reversal_restores_the_moves(time):
    match = started_match()
    play(match)
    before = fresh(match).round.state
    time.passes_and_sweeps(120)
    timed_out = match.moves.last()
    play(match)
    after, version, action = fresh(match).round.state, fresh(match).version, legal_actions(match)[0]

    ruling = rule(dispute_on(match, 1, move=timed_out), "take_back", move=timed_out)
    assert (fresh(match).round.state, fresh(match).turn) == (before, 1)
    assert seat_at(match, 1).timeouts == 0
    with pytest.raises(Refused, match="moved on"):
        submit_action(seat=seat_at(match, 1), version=version, action=action)
    play(match)
    reverse(ruling)
    assert fresh(match).round.state == after
    assert (match.moves.count(), seat_at(match, 1).timeouts) == (4, 1)

    record = record_of(play_round(match))
    assert [each["reversal"] for each in record["rulings"]] == [False, True]
    assert len(record["struck_out"][0]["taken_back"]) == 1


def test_lifting_the_forfeit_that_ended_a_match_waits_for_its_players(time):
    match = started_match(timeout_limit=1)
    time.passes_and_sweeps(120)
    dispute, seat = dispute_on(match), seat_at(match, 0)
    [warning] = effect_of(match, partial(rule, dispute, "lift_forfeit", seat=seat)).warnings
    assert "replay and the record" in warning
    assert fresh(match).has_result

    rule(dispute, "lift_forfeit", seat=seat)
    rule(dispute, "take_back", move=match.moves.get())
    time.passes_and_sweeps(3600)
    assert (fresh(match).status, fresh(match).turn, seat_at(match, 0).place) == (
        "playing",
        None,
        None,
    )
    all_ready(match)
    assert (fresh(match).turn, match.rounds.count(), moves_of(fresh(match).round)) == (0, 1, [])


def test_an_annulled_round_scores_nothing_until_that_is_reversed():
    match = play_round(started_match(game="chaos", agreed_rounds=1))
    scored = totals(match)
    ruling = rule(dispute_on(match), "annul_round", round=match.round)
    assert (totals(match), fresh(match).has_result) == ([0, 0], True)
    assert record_of(fresh(match))["rounds"] == []
    reverse(ruling)
    assert totals(match) == scored


def test_an_earlier_round_is_replayed_after_the_one_that_runs():
    match = play_round(started_match(agreed_rounds=2))
    first = match.round
    all_ready(match)
    ruling = rule(dispute_on(match), "replay_round", round=first)
    assert play_round(match).status == "playing"
    all_ready(match)
    again = play_round(match)
    assert (again.round.number, again.round.first, again.status) == (0, 0, "finished")
    assert again.round.deal != first.deal
    assert referee(record_of(again))["totals"] == totals(match)

    reverse(ruling)
    second = match.rounds.get(number=1)
    assert totals(match) == [sum(pair) for pair in zip(first.scores, second.scores, strict=True)]


def test_a_running_round_that_was_annulled_stays_secret_and_can_be_taken_up_again():
    match = started_match(agreed_rounds=2)
    play(match)
    first = fresh(match).round
    ruling = rule(dispute_on(match), "annul_round", round=first)
    all_ready(match)
    assert record_of(fresh(match))["struck_out"] == []
    reverse(ruling)
    play_round(match)
    all_ready(match)
    assert fresh(match).round.state == first.state
    assert play_round(match).has_result


def test_points_forfeits_and_annulment_change_the_places_and_change_them_back():
    match = play_round(started_match(agreed_rounds=1))
    dispute, winner = dispute_on(match), match.seats.order_by("place").first()
    result = list(match.seats.values_list("total", "place"))
    for kind, about, place in [
        ("adjust", {"seat": winner, "points": -500}, 2),
        ("forfeit", {"seat": winner}, 2),
        ("annul_match", {}, None),
    ]:
        ruling = rule(dispute, kind, **about)
        assert seat_at(match, winner.position).place == place
        reverse(ruling)
        assert list(match.seats.values_list("total", "place")) == result
    assert fresh(match).finished_at == match.finished_at


def test_added_time_is_taken_away_again_only_within_its_turn():
    match = started_match()
    dispute = dispute_on(match)
    reverse(rule(dispute, "add_time", time=timedelta(minutes=5)))
    assert fresh(match).deadline == match.deadline
    ruling = rule(dispute, "add_time", time=timedelta(minutes=5))
    assert fresh(match).deadline == match.deadline + timedelta(minutes=5)
    play(match)
    reverse(ruling)
    assert fresh(match).deadline == match.deadline


def test_in_a_league_a_replacement_is_a_substitute():
    league = make_league(2, clock_kind="correspondence")
    match = open_matchday(league, 1).tables.get().match
    seat, sam = seat_at(match, 0), make_member(league.club, "Sam")
    ruling = rule(dispute_on(match, 1), "replace", seat=seat, player=sam.user)
    assert seat_at(match, 0).attendance.substitute == sam
    reverse(ruling)
    assert (seat_at(match, 0).player, seat_at(match, 0).attendance.substitute) == (
        seat.player,
        None,
    )


def test_somebody_who_has_seen_the_hidden_state_cannot_take_a_seat():
    match, arbiter = started_match(), make_user("Arno")
    note_look(match_id=match.id, user=arbiter)
    with pytest.raises(Refused, match="Arno has seen"):
        arranged.replace_player(match_id=match.id, position=0, player=arbiter)


def test_a_preview_shows_the_new_standings_and_stores_nothing():
    league = make_league(3)
    match = play_matchday(league, 1).tables.get().match
    dispute, last = dispute_on(match), match.seats.get(place=3)
    before = stored(), Event.objects.count()
    effect = effect_of(match, partial(rule, dispute, "adjust", seat=last, points=100))
    assert effect.before.standings[-1].name == effect.after.standings[0].name == str(last)
    assert (stored(), Event.objects.count()) == before
    assert not Ruling.objects.exists()


@pytest.mark.parametrize(
    ("game", "names", "actions", "warns"),
    [
        ("zaxo", ["A", "B"], [None, None], False),
        ("zaxo", ["A", "B", "C"], [None, None], True),
        ("chaos", ["A", "B"], ["b1-b2", "pass"], False),
        ("chaos", ["A", "B"], ["b1-b2", "?b2"], True),
    ],
)
def test_a_take_back_warns_where_it_hands_over_hidden_knowledge(game, names, actions, warns):
    match = started_match(*names, game=game)
    first, _ = [play(match, action) for action in actions]
    first = Move.objects.get(pk=first.pk)
    effect = effect_of(match, partial(rule, dispute_on(match), "take_back", move=first))
    assert bool(effect.warnings) == warns


def test_a_ruling_needs_a_reason_is_made_once_and_is_never_changed():
    match = started_match()
    seats.resign(seat=seat_at(match, 0))
    dispute = dispute_on(match)
    measure = Measure(kind="adjust", seat=seat_at(match, 0), points=5)
    ask = partial(rulings.rule, dispute=dispute, arbiter=administrator(), measure=measure, seen=0)
    with pytest.raises(Refused, match="needs a reason"):
        ask(reason=" ")
    ruling = ask(reason="Fair.")
    with pytest.raises(Refused, match="just been made"):
        ask(reason="Fair.")
    for change in (ruling.save, ruling.delete):
        with pytest.raises(TypeError):
            change()
    reverse(ruling)
    with pytest.raises(Refused, match="cannot be reversed"):
        reverse(ruling)
    dispute.refresh_from_db()
    assert dispute.is_open
