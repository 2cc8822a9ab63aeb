"""What the core does for a game in which seats act out of turn."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from core.refusals import Conflict
from games.models import Seat
from games.protocols.bots import Level
from games.registry import bot_pause_of, bots_of
from games.services import bots
from games.services.moves import submit_action
from tests.support import thoughts
from tests.support.matches import all_ready, fresh, play, seat_at, started_match

pytestmark = pytest.mark.django_db


def act(match, position, action, version=None):
    version = version or fresh(match).version
    return submit_action(seat=seat_at(match, position), version=version, action=action)


def seconds_left(match):
    return (fresh(match).deadline - timezone.now()).total_seconds()


@pytest.fixture
def match(time):
    """South has moved a piece of its own to b2, and west is to move."""
    match = started_match("South", "West", "North", game="chaos")
    play(match, "b1-b2")
    return fresh(match)


def test_a_late_challenge_counts_while_its_move_is_open(match):
    play(match, "a5-b5")
    assert act(match, 2, "?b2", match.version).version == match.version + 1


def test_a_late_challenge_never_lands_on_another_piece(match):
    for action in ("b2-c2", "pass", "c1-b2"):
        play(match, action)
    with pytest.raises(Conflict, match="moved again"):
        act(match, 2, "?b2", match.version)


def test_a_late_challenge_never_reaches_into_the_next_round(match):
    while not play(match, "pass").round.is_over:
        pass
    all_ready(match)
    for action in ("b1-b2", "pass"):
        play(match, action)
    with pytest.raises(Conflict, match="moved on"):
        act(match, 0, "?b2", match.version)


@pytest.mark.parametrize(
    ("action", "told"), [("a5-b5", "challenge came first"), ("?b2", "already")]
)
def test_the_loser_of_a_race_with_a_challenge_is_told_what_happened(match, action, told):
    act(match, 2, "?b2")
    with pytest.raises(Conflict, match=told):
        act(match, 1, action, match.version)


def test_a_whole_search_has_one_turns_time_and_a_full_turn_follows(time, match):
    time.passes(100)
    act(match, 2, "?b2")
    assert (fresh(match).turn, seconds_left(match)) == (2, 120)
    time.passes(30)
    act(match, 2, "!c1")
    assert seconds_left(match) == 90
    time.passes_and_sweeps(90)
    assert match.moves.last().action == "concede"
    assert (fresh(match).turn, seconds_left(match)) == (1, 120)


def test_a_timed_out_search_tells_everybody_what_was_conceded(time, match, client):
    def page(position):
        client.force_login(seat_at(match, position).player)
        return client.get(match.get_absolute_url()).text

    act(match, 2, "?b2")
    time.passes_and_sweeps(120)
    for position in range(3):
        assert "It conceded the search, which cost 2 pieces (" in page(position)
    play(match, "pass")
    assert "It conceded the search" in page(2)
    time.passes_and_sweeps(120)
    for position in range(3):
        assert "the server moved for" in page(position)
        assert "It conceded" not in page(position)


def test_only_the_seat_to_move_can_be_out_of_time(time, match):
    time.passes(120)
    with pytest.raises(Conflict, match="ran out"):
        act(match, 1, "?b2")
    assert act(match, 2, "?b2").action == "?b2"


@pytest.mark.parametrize(("answer", "moves"), [("?b2", 2), (None, 1)])
def test_a_bot_is_asked_out_of_turn_after_its_pause_and_may_decline(
    time, monkeypatch, answer, moves
):
    monkeypatch.setitem(bots_of("chaos"), Level.EASY, partial(thoughts.answer, answer))
    match = started_match("South", "West", Seat.Bot.EASY, game="chaos")
    play(match, "b1-b2")
    assert fresh(match).bot_due == timezone.now() + bot_pause_of("chaos")
    assert bot_pause_of("chaos") >= timedelta(seconds=2)
    time.passes(3)
    bots.play_bot(match_id=match.id)
    assert match.moves.count() == moves
    assert (fresh(match).bot_due is None) == (answer is None)
