from datetime import timedelta

import pytest
from django.utils import timezone

from core.refusals import Refused
from games.models import Move, Seat
from games.selectors.vacations import allowance_left
from games.services import bots, seals, vacations
from games.services.moves import submit_action
from games.tasks import sweep_vacations
from tests.support.matches import fresh, legal_actions, play, seat_at
from tests.support.slow_matches import DAY, open_and_play, sealed, slow, table

pytestmark = pytest.mark.django_db


def left(match):
    return (fresh(match).deadline - timezone.now()).total_seconds()


def book(match, position, days, *, ahead=0):
    start = timezone.now() + timedelta(days=ahead)
    player = seat_at(match, position).player
    return vacations.book_vacation(
        player=player, starts_at=start, ends_at=start + timedelta(days=days)
    )


def test_a_sealed_seat_sees_the_match_as_it_was_after_its_own_last_move():
    match = sealed()
    assert table(match, 0).view.hand == ()
    open_and_play(match)
    after_own = table(match, 0).view_json
    open_and_play(match)
    waiting = table(match, 0)
    assert (waiting.view_json, waiting.legal_actions, waiting.hints("")) == (after_own, [], None)
    assert table(match, None).view.layout == {}
    seals.open_turn(seat=seat_at(match, 0))
    assert len(table(match, 0).view.layout) == 2
    assert table(match, 0).legal_actions == legal_actions(match)


def test_an_action_cannot_be_used_to_feel_out_a_sealed_position():
    match = sealed(game="chaos")
    open_and_play(match, "b1-b2")
    for position, words in [(1, "Open your turn first"), (0, "only in your own turn")]:
        for action in ("?b2", "?c2", "nonsense"):
            with pytest.raises(Refused, match=words):
                submit_action(seat=seat_at(match, position), version=1, action=action)


def test_a_turn_opens_once_and_then_has_two_minutes_that_no_reserve_stretches(time):
    match = sealed()
    time.passes(DAY)
    seals.open_turn(seat=seat_at(match, 1))
    assert left(match) == DAY
    seals.open_turn(seat=seat_at(match, 0))
    time.passes(100)
    seals.open_turn(seat=seat_at(match, 0))
    assert left(match) == 20
    time.passes_and_sweeps(20)
    assert match.moves.get().source == Move.Source.TIMEOUT


def test_a_form_that_is_sent_again_opens_no_later_turn():
    match = sealed()
    open_and_play(match)
    open_and_play(match)
    with pytest.raises(Refused, match="This is a new one"):
        seals.open_turn(seat=seat_at(match, 0), revision=match.log_length)


def test_sealed_chaos_adds_the_time_to_watch_and_seals_a_search(time):
    match = sealed(game="chaos")
    open_and_play(match, "b1-b2")
    open_and_play(match, "b2-c2")
    seals.open_turn(seat=seat_at(match, 0))
    assert left(match) == 124
    play(match, "?c2")
    assert (fresh(match).turn, fresh(match).clock.phase, left(match)) == (1, "sealed", 2 * DAY)


def test_a_bot_needs_no_opening_and_waits_for_its_own_turn_to_challenge():
    match = sealed("Anna", "Ben", Seat.Bot.STRONG, game="chaos")
    open_and_play(match, "b1-b2")
    assert fresh(match).bot_due is None
    open_and_play(match, "b2-c2")
    bots.play_bot(match_id=match.id)
    assert match.moves.last().source == Move.Source.BOT


@pytest.mark.parametrize("start", [slow, sealed])
def test_the_reserve_absorbs_one_late_turn_for_each_seat(time, start):
    match = start()
    time.passes_and_sweeps(2 * DAY)
    assert (match.moves.count(), left(match)) == (0, DAY)
    open_and_play(match)
    open_and_play(match)
    time.passes_and_sweeps(2 * DAY)
    assert match.moves.last().source == Move.Source.TIMEOUT
    time.passes_and_sweeps(2 * DAY)
    assert match.moves.count() == 3


def test_a_vacation_holds_only_its_own_players_time(time):
    match = slow()
    book(match, 1, 10)
    assert left(match) == 2 * DAY
    play(match)
    time.passes_and_sweeps(10 * DAY - 1)
    assert fresh(match).deadline is None
    time.passes_and_sweeps(1)
    assert left(match) == 2 * DAY


def test_a_vacation_can_be_booked_ahead_and_what_is_not_used_is_kept(time):
    match = slow()
    vacation = book(match, 0, 10, ahead=1)
    time.passes(DAY)
    sweep_vacations()
    time.passes_and_sweeps(3 * DAY)
    vacations.end_vacation(vacation=vacation)
    assert left(match) == DAY
    years = [vacation.starts_at.year, vacation.starts_at.year + 1]
    assert sum(allowance_left(vacation.player, year).total_seconds() for year in years) == 57 * DAY
    with pytest.raises(Refused, match="more than is left"):
        book(match, 0, 61)


def test_a_cap_ends_the_hold_before_the_vacation_ends(time):
    match = slow(vacation_days=3)
    book(match, 0, 10)
    time.passes_and_sweeps(2 * DAY)
    play(match)
    play(match)
    assert fresh(match).hold_ends == timezone.now() + timedelta(days=1)
    time.passes_and_sweeps(DAY)
    assert left(match) == 2 * DAY


def test_a_vacation_never_holds_an_opened_turn(time):
    match = sealed()
    book(match, 0, 5)
    assert fresh(match).deadline is None
    seals.open_turn(seat=seat_at(match, 0))
    assert left(match) == 120
