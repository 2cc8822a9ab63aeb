"""From a round's end to the marks in its replay."""

from random import Random

import pytest
from django.urls import reverse

from core.sweeping import CLAIM_TIME
from games.models import Move, Review, Seat
from games.selectors.reviews import review_of
from games.services import reviews, rulings, seats
from games.services.moves import submit_action
from games.tasks import sweep_reviews
from tests.support.matches import all_ready, fresh, play, play_round, seat_at, started_match
from tests.support.missed_wins import round_with_a_missed_win

pytestmark = pytest.mark.django_db

POLL = {"HX-Request": "true", "HX-Target": "review"}
LIVE, SEALED = {}, {"clock_kind": "sealed", "arrive_seconds": 2 * 86400}


def replay(client, match, *, headers=None, **query):
    return client.get(reverse("games:replay", args=[match.id, 1]), query, headers=headers)


def resigned_after_a_bluff(*names):
    match = started_match(*names, game="chaos")
    play(match, "b1-b2")
    play(match, "b2-c2")
    seats.resign(seat=seat_at(match, 0))
    return fresh(match)


def assert_no_review(client, match):
    assert review_of(fresh(match).round) is None
    for headers in (None, POLL, {"HX-Request": "true"}):
        assert replay(client, match, headers=headers, move=2, show="better").status_code == 404
    by_deal = reverse("games:replay", args=[match.id, 1, 1])
    assert client.get(by_deal, headers=POLL).status_code == 404
    assert "See the review" not in client.get(match.get_absolute_url()).text


def test_a_rounds_end_orders_its_review_and_the_page_waits_for_it(client):
    match = play_round(started_match())
    assert Review.objects.get().head == match.round.head
    assert '/rounds/1/?review">See the review' in client.get(match.get_absolute_url()).text
    assert "still being made" in replay(client, match).text
    assert replay(client, match, headers=POLL).status_code == 204
    sweep_reviews()
    answer = replay(client, match, headers=POLL)
    assert "reviewed" in answer["HX-Trigger"]
    assert "every 2s" not in answer.text


def test_the_replay_shows_the_better_move_and_the_rivals_win_on_the_board(client, monkeypatch):
    deal = Random("")  # Not every deal comes to a move that leaves a win.
    monkeypatch.setattr("games.chance.source", lambda: deal)
    match, rng = started_match(), Random(0)
    for _ in range(45):
        match = fresh(match)
        if not match.round.is_over:
            play(match, match.rules.timeout_action(match.round.current_state(), rng))
    seats.resign(seat=seat_at(match, 0))
    sweep_reviews()
    moments = replay(client, match).context["review"].moments
    mark = next(each.mark for each in moments if each.mark.answer)
    page = replay(client, match, move=mark.step)
    assert f'data-jump="{mark.step}"' in page.text
    assert "It could be known" in page.text
    better = replay(client, match, move=mark.step, show="better")
    assert better.context["variation"].layout != page.context["frame"].view.layout
    assert f'data-at="{mark.better.rpartition("@")[2]}"' in better.text
    answer = replay(client, match, move=mark.step, show="answer").context["variation"]
    assert answer.outcome.winner == mark.rival
    assert replay(client, match, move=mark.step, show="x").context["variation"] is None


def test_the_replay_marks_a_bluff_and_a_wrong_challenge(client):
    match = started_match(game="chaos")
    for action in ("b1-b2", "b2-c2", "c8-c7", "?c7"):
        play(match, action)
    seats.resign(seat=seat_at(match, 0))
    sweep_reviews()
    assert "The piece is red, and nobody challenged" in replay(client, match, move=2).text
    assert "the piece came straight from c8" in replay(client, match, move=4).text


def test_the_review_opens_at_its_first_mark_and_until_it_is_ready_at_the_end(client):
    match = started_match(game="chaos")
    for action in ("b1-b2", "b2-c2", "c8-c7", "?c7"):
        play(match, action)
    seats.resign(seat=seat_at(match, 0))
    assert replay(client, match, review="").context["frame"].step == 4
    sweep_reviews()
    assert replay(client, match, review="").context["frame"].step == 2
    assert replay(client, match, review="", move=3).context["frame"].step == 3
    assert replay(client, match).context["frame"].step == 1


def test_the_list_of_marks_covers_the_board_only_for_whoever_waited_for_it(client):
    match = resigned_after_a_bluff()
    sweep_reviews()
    assert "<details open>" not in replay(client, match, review="").text
    assert "<details open>" in replay(client, match, headers=POLL, review="").text


def test_a_review_without_marks_opens_at_the_end(client):
    match = started_match(game="chaos")
    play(match, "b1-b2")
    seats.resign(seat=seat_at(match, 0))
    sweep_reviews()
    page = replay(client, match, review="")
    assert "found no move to mark" in page.text
    assert page.context["frame"].step == 1


def test_time_outs_and_stand_ins_are_labelled_and_nobody_is_blamed(client, time):
    match = started_match("Anna", "Ben", "Cleo", game="chaos")
    play(match, "b1-b2")
    time.passes(match.turn_time.total_seconds() + 1)
    version = fresh(match).version
    submit_action(
        seat=seat_at(match, 1), version=version, action="b2-c2", source=Move.Source.TIMEOUT
    )
    seats.resign(seat=seat_at(match, 2))
    play(match, "c2-d2")
    seats.resign(seat=seat_at(match, 1))
    sweep_reviews()
    page = replay(client, match, move=3)
    assert [each.made_by for each in page.context["review"].moments] == ["timeout", "stand-in"]
    assert "The seat was forfeited" in page.text
    assert "nobody challenged" not in page.text + replay(client, match, move=2).text


def test_a_round_among_bots_is_reviewed_when_somebody_asks(client):
    match = play_round(started_match(Seat.Bot.EASY, Seat.Bot.EASY))
    assert not Review.objects.exists()
    replay(client, match)
    replay(client, match)
    assert Review.objects.get().due


def test_of_two_workers_with_the_same_row_one_does_the_work():
    resigned_after_a_bluff()
    one, other = Review.objects.get(), Review.objects.get()
    reviews.make_review(one)
    reviews.make_review(other)
    review = Review.objects.get()
    assert (review.attempts, review.due, len(review.marks)) == (1, None, 1)


def test_a_broken_review_blocks_no_other_and_is_given_up(client, time, caplog):
    broken, sound = resigned_after_a_bluff(), resigned_after_a_bluff()
    Move.objects.filter(pk=broken.round.head_id).update(action="nonsense")
    sweep_reviews()
    assert review_of(sound.round).status == "ready"
    for _ in range(reviews.MAX_ATTEMPTS + 1):
        time.passes(CLAIM_TIME.total_seconds())
        sweep_reviews()
    assert len(caplog.records) == reviews.MAX_ATTEMPTS
    assert "could not be reviewed" in replay(client, broken).text


@pytest.mark.parametrize("clock", [LIVE, SEALED])
def test_a_running_round_has_no_review_even_if_one_is_stored(client_at, clock):
    match = started_match(game="chaos", **clock)
    if clock is SEALED:
        client_at(match, 0).post(
            reverse("games:open_turn", args=[match.id]), {"revision": match.log_length}
        )
    move = play(match, "b1-b2")
    assert_no_review(client_at(match, 1), match)
    assert not Review.objects.exists()
    Review.objects.create(head=move, due=None, marks=[])
    assert_no_review(client_at(match, 1), match)


def test_a_round_that_a_ruling_reopens_or_takes_back_loses_its_review(client):
    match = resigned_after_a_bluff()
    sweep_reviews()
    assert "1 marked move" in replay(client, match).text
    rulings.lift_forfeit(match_id=match.id, position=0)
    assert_no_review(client, match)
    all_ready(match)
    assert_no_review(client, match)
    rulings.move_head(match_id=match.id, round_id=match.round.pk, head=match.round.head.parent)
    assert_no_review(client, match)

    seats.resign(seat=seat_at(match, 0))
    sweep_reviews()
    assert "no move to mark" in replay(client, match).text


def test_a_missed_win_can_be_tried_before_its_answer_is_shown(client):
    match, step, win, quiet = round_with_a_missed_win()
    url = reverse("games:attempt", args=[match.id, 1, 1, step])
    assert url in replay(client, match, move=step).text
    assert win not in client.get(url).text
    assert "does not win" in client.get(url, {"action": quiet}).text
    assert client.get(url, {"action": "nonsense"}).context["refusal"]
    assert "That wins" in client.get(url, {"action": win}).text
    assert client.get(reverse("games:attempt", args=[match.id, 1, 1, 1])).status_code == 404
