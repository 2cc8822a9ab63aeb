"""Rulings that follow one another, and their reversals."""

from contextlib import contextmanager
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection, transaction

from core.refusals import Refused
from games.models import Match, Round, Seat
from games.records import referee
from games.selectors.history import moves_of
from games.selectors.replay import record_of
from games.services import arranged, seals, seats
from games.services.matches import Terms
from games.services.rebuild import rebuild
from games.services.rulings import lift_forfeit
from games.services.score_sheets import enter_scores
from leagues.disputes.admin.forms import kinds_on_offer
from leagues.disputes.selectors import options
from leagues.disputes.services.measures import NEEDS
from leagues.disputes.services.rulings import obstacle_to_reversing
from tests.support.disputes import dispute_on, reverse, rule
from tests.support.matches import (
    all_ready,
    fresh,
    make_user,
    play,
    play_round,
    seat_at,
    started_match,
)

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("time")]


def standings(match):
    return list(match.rounds.values_list("standing", flat=True))


def test_an_annulled_round_is_replayed_and_each_reversal_goes_one_step_back():
    match = play_round(started_match(agreed_rounds=1))
    dispute, first = dispute_on(match), match.round
    annulment = rule(dispute, "annul_round", round=first)
    assert list(options.rounds_to_rule_on(fresh(match), "replay_round")) == [first]
    replay = rule(dispute, "replay_round", round=first)
    all_ready(match)
    assert play_round(match).has_result
    assert standings(match) == ["replayed", "stands"]

    with pytest.raises(Refused, match="reversed first"):
        reverse(annulment)
    reverse(replay)
    assert standings(match) == ["annulled", "replayed"]
    reverse(annulment)
    assert standings(match) == ["stands", "replayed"]
    assert [seat.total for seat in match.seats.all()] == first.scores


def test_a_round_that_waits_to_be_replayed_can_be_annulled_but_not_once_it_is_dealt():
    match = play_round(started_match(agreed_rounds=1))
    dispute, first = dispute_on(match), match.round
    rule(dispute, "replay_round", round=first)
    annulment = rule(dispute, "annul_round", round=first)
    assert fresh(match).status == "finished"
    reverse(annulment)
    all_ready(match)
    assert list(options.rounds_to_rule_on(match, "annul_round")) == [fresh(match).round]
    with pytest.raises(Refused, match="already dealt with"):
        rule(dispute, "annul_round", round=first)


@pytest.mark.parametrize(
    ("rounds", "heading"), [(1, "See the review"), (2, "Round 1 is over")], ids=["last", "earlier"]
)
@pytest.mark.parametrize("finish_again", [False, True])
def test_after_a_replay_is_reversed_the_table_shows_the_round_that_stands(
    client, rounds, heading, finish_again
):
    match = play_round(started_match(agreed_rounds=rounds))
    replay = rule(dispute_on(match), "replay_round", round=match.round)
    all_ready(match)
    if finish_again:
        play_round(match)
    reverse(replay)
    assert fresh(match).round == match.round
    page = client.get(match.get_absolute_url()).text
    assert heading in page
    assert "will be played again" not in page


def test_an_upgrade_leaves_a_discarded_deal_but_not_one_that_waits_to_be_replayed():
    reversed_, waiting = (play_round(started_match(agreed_rounds=1)) for _ in range(2))
    rule(dispute_on(waiting), "replay_round", round=waiting.round)
    replay = rule(dispute_on(reversed_), "replay_round", round=reversed_.round)
    all_ready(reversed_)
    discarded = fresh(reversed_).round
    reverse(replay)
    Match.objects.filter(pk=reversed_.pk).update(current_round=discarded)

    migration = import_module("games.migrations.0003_leave_discarded_deals")
    migration.leave_discarded_deals(apps, SimpleNamespace(connection=connection))
    assert (fresh(reversed_).round, fresh(waiting).round) == (reversed_.round, waiting.round)


def test_a_ruling_of_the_first_release_is_reversed_without_what_is_stored_now():
    match = started_match()
    dispute = dispute_on(match)
    made = [
        rule(dispute, "add_time", time=timedelta(minutes=5)),
        rule(dispute_on(other := started_match()), "annul_round", round=other.round),
    ]
    for ruling in made:
        ruling.params = {k: v for k, v in ruling.params.items() if k not in {"phase", "was"}}
        reverse(ruling)
    assert (fresh(match).deadline, standings(other)) == (match.deadline, ["stands"])


def test_added_time_is_not_taken_from_the_wait_that_a_later_ruling_began():
    match = play_round(started_match(agreed_rounds=2))
    dispute = dispute_on(match)
    added = rule(dispute, "add_time", time=timedelta(days=7))
    reverse(rule(dispute, "annul_match"))
    reverse(added)
    assert fresh(match).clock.left == timedelta(days=2)


def test_time_added_for_arriving_is_not_taken_from_the_opened_turn():
    match = started_match(clock_kind="sealed", arrive_seconds=86400)
    added = rule(dispute_on(match), "add_time", time=timedelta(days=1))
    seals.open_turn(seat=seat_at(match, match.turn))
    reverse(added)
    assert fresh(match).clock.left == match.turn_time


def test_reversing_a_forfeit_does_not_lift_a_later_resignation():
    match = started_match("Anna", "Ben", "Cleo")
    forfeit = rule(dispute_on(match), "forfeit", seat=seat_at(match, 0))
    lift_forfeit(match_id=match.id, position=0)
    seats.resign(seat=seat_at(match, 0))
    assert "for another reason" in obstacle_to_reversing(forfeit)


def running():
    match = started_match("Anna", "Ben", "Cleo", game="chaos", agreed_rounds=2)
    for _ in range(3):
        play(match)
    return match


def between_rounds():
    return play_round(started_match(agreed_rounds=2))


def finished():
    return play_round(started_match(agreed_rounds=1))


def resigned():
    match = started_match()
    play(match)
    seats.resign(seat=seat_at(match, 0))
    return match


def cut_short():
    match = between_rounds()
    arranged.cut_short(match_id=match.id)
    return match


def slow():
    match = started_match(clock_kind="correspondence", agreed_rounds=1)
    play(match)
    play(match)
    return match


def on_paper():
    terms = Terms(game="zaxo", clock_kind="none", agreed_rounds=1)
    players = [make_user("Anna"), make_user("Ben")]
    match = arranged.arrange_match(terms=terms, players=players, occasion="Cup", path="/")
    enter_scores(match_id=match.id, rounds=[[30, -2]])
    return match


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def rule_as_offered(dispute, kind):
    """With the first of each choice that the desk gives."""
    match = fresh(dispute.match)
    choose = {
        "seat": lambda: options.seats_to_rule_on(match, kind).first(),
        "round": lambda: options.rounds_to_rule_on(match, kind).first(),
        "move": lambda: moves_of(match.round)[-1],
        "time": lambda: timedelta(minutes=5),
        "points": lambda: 3,
        "player": lambda: make_user("Nils"),
    }
    return rule(dispute, kind, **{name: choose[name]() for name in NEEDS[kind]})


def outcome(match):
    """What two rulings and their reversals have to leave as it was."""
    match = fresh(match)
    return (
        (match.status, match.was_called_off, match.current_round_id),
        list(match.seats.values_list("player", "total", "place", "forfeited")),
        list(match.rounds.exclude(standing="replayed").values_list("pk", "standing", "head")),
    )


def assert_true_to_the_log(match):
    stored = [list(model.objects.values()) for model in (Match, Seat, Round)]
    rebuild(match_id=match.id)
    assert [list(model.objects.values()) for model in (Match, Seat, Round)] == stored
    assert referee(record_of(fresh(match)))["ok"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "set_up", [running, between_rounds, finished, resigned, cut_short, slow, on_paper]
)
def test_any_two_rulings_on_offer_are_made_and_reversed_in_either_order(set_up):
    match = set_up()
    dispute, before = dispute_on(match), outcome(match)
    for kind in kinds_on_offer(fresh(match)):
        with rolled_back():
            first = rule_as_offered(dispute, kind)
            for next_kind in kinds_on_offer(fresh(match)):
                with rolled_back():
                    second = rule_as_offered(dispute, next_kind)
                    assert_true_to_the_log(match)
                    orders = [(second, first)]
                    if not obstacle_to_reversing(first):
                        orders.append((first, second))
                    for order in orders:
                        with rolled_back():
                            reverse(order[0])
                            if obstacle := obstacle_to_reversing(order[1]):
                                # The first had reopened the match, and it is over again.
                                assert order[0] == first, (kind, next_kind, obstacle)
                                continue
                            reverse(order[1])
                            assert outcome(match) == before, (kind, next_kind)
                            assert_true_to_the_log(match)
