from datetime import timedelta

import pytest
from django.utils import timezone

from core.refusals import ActionRefused, Conflict
from games.models import Seat
from games.selectors.time_used import time_used
from games.services import arranged, seats
from games.services.matches import Terms
from games.services.rebuild import rebuild
from games.services.score_sheets import enter_scores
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


def arrange(players=2, game="zaxo", **terms):
    return arranged.arrange_match(
        terms=Terms(game=game, **terms),
        players=[make_user(f"Player {n}") for n in range(players)],
        occasion="Winter league",
        path="/",
    )


def results(match):
    return list(match.seats.values_list("total", "place"))


def test_a_pause_with_ten_seconds_left_resumes_with_ten(time):
    match = started_match()
    time.passes(110)
    arranged.pause(match_id=match.id)
    time.passes_and_sweeps(3600)
    with pytest.raises(Conflict, match="paused"):
        play(match)
    arranged.resume(match_id=match.id)
    assert fresh(match).deadline == timezone.now() + timedelta(seconds=10)
    assert not match.moves.exists()


def test_a_pause_holds_bots_and_deals():
    match = started_match(Seat.Bot.EASY, "Anna")
    arranged.pause(match_id=match.id)
    assert fresh(match).bot_due is None
    arranged.resume(match_id=match.id)
    assert fresh(match).bot_due is not None
    play_round(match)
    arranged.pause(match_id=match.id)
    all_ready(match)
    assert fresh(match).round.number == 0
    arranged.resume(match_id=match.id)
    assert fresh(match).round.number == 1


def test_added_time_is_shown_at_the_table(time, client):
    match = started_match()
    arranged.add_time(match_id=match.id, extra=timedelta(minutes=1))
    assert fresh(match).deadline == timezone.now() + timedelta(minutes=3)
    assert "added 1 minute" in client.get(match.get_absolute_url()).text


def test_nobody_waits_for_ever_for_an_absent_player_and_nobody_gives_up_their_seat(time):
    match = arrange()
    with pytest.raises(Conflict, match="arranged"):
        seats.vacate(seat=seat_at(match, 0))
    time.passes_and_sweeps(300)
    assert fresh(match).status == "playing"


def test_cutting_short_lets_the_finished_rounds_stand(client):
    played, unplayed = play_round(started_match()), started_match()
    for match in (played, unplayed):
        arranged.cut_short(match_id=match.id)
    assert [total for total, _ in results(played)] == played.round.scores
    assert (fresh(played).has_result, fresh(unplayed).has_result) == (True, False)
    assert "called off" in client.get(unplayed.get_absolute_url()).text


def test_a_substitute_takes_the_seat_without_its_time_outs(time):
    match, substitute = started_match(), make_user("Cem")
    time.passes_and_sweeps(120)
    arranged.replace_player(match_id=match.id, position=0, player=substitute)
    rebuild(match_id=match.id)
    assert (seat_at(match, 0).player, seat_at(match, 0).timeouts) == (substitute, 0)


def test_time_used_leaves_pauses_out(time):
    match = started_match()
    time.passes(10)
    arranged.pause(match_id=match.id)
    time.passes(500)
    arranged.resume(match_id=match.id)
    time.passes(5)
    play(match)
    time.passes(40)
    assert time_used(fresh(match)) == [timedelta(seconds=15), timedelta(seconds=40)]


def test_scores_from_paper_can_be_corrected_and_survive_a_rebuild(client):
    match = arrange(clock_kind="none", agreed_rounds=2)
    enter_scores(match_id=match.id, rounds=[[30, -8]])
    assert fresh(match).status == "playing"
    enter_scores(match_id=match.id, rounds=[[30, -8], [0, 15]])
    enter_scores(match_id=match.id, rounds=[[-8, 30], [0, 15]])
    Seat.objects.update(total=0, place=None)
    rebuild(match_id=match.id)
    assert results(match) == [(-8, 2), (45, 1)]
    assert "played in person" in client.get(match.get_absolute_url()).text


@pytest.mark.parametrize(
    ("game", "scores", "cause"),
    [
        ("zaxo", [30, 4], "Only the winner"),
        ("zaxo", [25, 0], "scores 30"),
        ("zaxo", [0, -4], "scores 30"),
        ("zaxo", [20, -4], "others score 0"),
        ("zaxo", [30, -3], "-3 is not possible"),
        ("zaxo", [30, -60], "down to -58"),
        ("zaxo", [30], "one score for each seat"),
        ("chaos", [13, 0], "0 to 12"),
        ("chaos", [-1, 0], "0 to 12"),
    ],
)
def test_scores_that_the_rules_do_not_allow_are_refused(game, scores, cause):
    match = arrange(game=game, clock_kind="none")
    with pytest.raises(ActionRefused, match=cause):
        enter_scores(match_id=match.id, rounds=[scores])


@pytest.mark.parametrize(("game", "players"), [("zaxo", 2), ("zaxo", 6), ("chaos", 3)])
def test_the_scores_of_a_real_round_are_allowed_on_paper(game, players):
    played = play_round(started_match(*"ABCDEF"[:players], game=game))
    match = arrange(players, game, clock_kind="none", agreed_rounds=1)
    enter_scores(match_id=match.id, rounds=[played.round.scores])
    assert [total for total, _ in results(match)] == played.round.scores


def test_only_the_ready_that_starts_an_arranged_match_hurries_its_pages(monkeypatch):
    players, events = [make_user("Anna"), make_user("Ben")], []
    match = arranged.arrange_match(
        terms=Terms(game="zaxo"), players=players, occasion="Cup", path="/cup/"
    )
    monkeypatch.setattr(
        "games.services.locking.announce", lambda _, event, private: events.append(event)
    )

    all_ready(match)

    assert events == ["minor", "changed"]
