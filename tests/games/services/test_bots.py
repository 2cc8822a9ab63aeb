import pickle
from functools import partial

import pytest
from celery import current_app
from kombu.exceptions import OperationalError

from games import tasks
from games.models import Move, Seat
from games.protocols.bots import Level
from games.registry import GAMES, bots_of
from games.services import bots
from tests.support import thoughts
from tests.support.matches import fresh, play, seat_at, started_match

pytestmark = pytest.mark.django_db


def test_a_bot_pauses_and_then_moves_once(time):
    match = started_match(Seat.Bot.MEDIUM, "Anna")
    tasks.play_bot(str(match.id))
    assert match.moves.count() == 0
    time.passes(1)
    tasks.play_bot(str(match.id))
    tasks.play_bot(str(match.id))
    assert [(move.seat.position, move.source) for move in match.moves.all()] == [(0, "bot")]


def test_with_the_broker_away_a_move_is_accepted_and_the_sweep_finds_the_bot(
    time, monkeypatch, django_capture_on_commit_callbacks
):
    def fail(*args, **kwargs):
        raise OperationalError("The broker is away.")

    match = started_match("Anna", Seat.Bot.EASY)
    monkeypatch.setattr(current_app, "send_task", fail)
    with django_capture_on_commit_callbacks(execute=True):
        play(match)
    time.passes(1)
    tasks.sweep_bots()
    assert list(match.moves.values_list("source", flat=True)) == ["player", "bot"]


def test_the_sweep_plays_the_longest_due_first_and_queues_nothing(time, monkeypatch):
    matches = []
    for _ in range(3):
        matches.append(started_match(Seat.Bot.EASY, "Anna"))
        time.passes(1)
    queued = []
    monkeypatch.setattr(current_app, "send_task", lambda *args, **_: queued.append(args))
    tasks.sweep_bots()
    assert not queued
    assert [move.match for move in Move.objects.order_by("pk")] == matches


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (thoughts.blurt, "raised ValueError"),
        (partial(thoughts.answer, "secret"), "raised Malformed"),
        (partial(thoughts.answer, None), "raised Malformed"),
        (thoughts.die, "process died"),
    ],
)
def test_medium_moves_for_a_strong_bot_that_fails_and_the_log_keeps_secrets(
    time, monkeypatch, caplog, bot, cause
):
    monkeypatch.setitem(bots_of("zaxo"), Level.STRONG, bot)
    match = started_match(Seat.Bot.STRONG, "Anna")
    view = match.rules.view(match.round.current_state(), 0)
    time.passes(1)
    bots.play_bot(match_id=match.id)
    assert match.moves.get().action == bots_of("zaxo")[Level.MEDIUM]([view], seat_at(match, 0).seed)
    [line] = caplog.messages
    assert f"strong bot failed in match {match.id}" in line
    assert cause in line
    assert "secret" not in caplog.text


@pytest.mark.parametrize("game", GAMES)
def test_bots_that_overrun_get_half_of_the_time_left_and_still_move(
    time, monkeypatch, caplog, game
):
    for level in Level:
        monkeypatch.setitem(bots_of(game), level, thoughts.spin)
    match = started_match(Seat.Bot.STRONG, "Anna", game=game, turn_seconds=5)
    time.passes(4.6)
    bots.play_bot(match_id=match.id)
    assert match.moves.get().source == "bot"
    assert caplog.text.count("took more than 0.2 s") == 2


def test_a_bot_whose_time_is_all_but_gone_moves_without_thinking(time, caplog):
    match = started_match(Seat.Bot.STRONG, "Anna", turn_seconds=5)
    time.passes(4.9)
    bots.play_bot(match_id=match.id)
    assert match.moves.get().source == "bot"
    assert "no time to think" in caplog.text


@pytest.mark.parametrize("game", GAMES)
def test_the_clocks_sweep_moves_in_time_for_a_bot_that_no_worker_reaches(time, caplog, game):
    match = started_match(Seat.Bot.STRONG, "Anna", game=game, turn_seconds=10)
    time.passes_and_sweeps(7.5)
    assert not match.moves.exists()
    time.passes_and_sweeps(1)
    assert match.moves.get().source == "bot"
    assert "it came too late" in caplog.text


def test_a_person_keeps_their_last_seconds_while_a_bot_is_due_out_of_turn(time):
    match = started_match("South", "West", Seat.Bot.EASY, game="chaos", turn_seconds=10)
    play(match, "b1-b2")
    time.passes_and_sweeps(9)
    assert fresh(match).bot_due is not None
    assert match.moves.count() == 1


def test_a_bot_is_not_hurried_for_time_that_an_outage_took(time):
    match = started_match(Seat.Bot.EASY, "Anna", turn_seconds=10)
    time.passes(9, down=["sweep"])
    tasks.sweep_clocks()
    assert not match.moves.exists()


def test_an_outage_costs_a_bot_no_time_to_think(time, caplog):
    match = started_match(Seat.Bot.EASY, "Anna", turn_seconds=30)
    time.passes(300, down=["web"])
    bots.play_bot(match_id=match.id)
    assert match.moves.get().source == "bot"
    assert not caplog.messages


def test_a_bot_is_given_its_own_views_and_its_own_seed(time, monkeypatch, tmp_path):
    given = tmp_path / "given"
    spy = partial(thoughts.note, given, bots_of("zaxo")[Level.EASY])
    monkeypatch.setitem(bots_of("zaxo"), Level.EASY, spy)
    match = started_match("Anna", Seat.Bot.EASY)
    play(match)
    before = fresh(match).round
    time.passes(1)
    bots.play_bot(match_id=match.id)
    views = [match.rules.view(s, 1) for s in (before.opening_state(), before.current_state())]
    assert pickle.loads(given.read_bytes()) == (views, seat_at(match, 1).seed)  # noqa: S301
