"""What a match's own pages tell of disputes and rulings."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from games.api.responses import Match as MatchAnswer
from games.records import referee
from games.selectors.notes import MAX_NOTES
from games.selectors.table import table_for
from games.services import arranged, rulings, seats
from leagues.disputes.services import disputes
from tests.support.disputes import administrator, dispute_on, rule
from tests.support.disputes import reverse as reverse_ruling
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
both_games = pytest.mark.parametrize("game", ["zaxo", "chaos"])


def page(client, match):
    return client.get(match.get_absolute_url(), headers={"HX-Request": "true"}).text


def words(html):
    return " ".join(strip_tags(html).split())


def test_the_other_seats_are_asked_to_answer_while_a_dispute_is_open(client, client_at):
    match = started_match()
    ben, dispute = client_at(match, 1), dispute_on(match)
    for _ in range(3):
        play(match)
    assert "Anna has raised a dispute. Read and answer" in words(page(ben, match))
    assert dispute.get_absolute_url() in page(ben, match)
    assert "Your dispute is waiting" in page(client_at(match, 0), match)
    assert str(dispute.id) not in page(client, match)

    ruling = rule(dispute, "dismiss")
    assert "Read and answer" not in page(ben, match)
    reverse_ruling(ruling)
    assert "Read and answer" in page(ben, match)
    rule(dispute, "dismiss")
    disputes.appeal(dispute=dispute, seat=seat_at(match, 0), text="Look again.")
    assert "Anna has appealed." in words(page(ben, match))


def test_a_player_is_offered_a_dispute_on_a_time_out_the_result_and_any_move(
    time, client, client_at
):
    match = started_match()
    anna, url = client_at(match, 0), reverse("disputes:raise", args=[match.id])
    time.passes_and_sweeps(120)
    on_the_move = f"{url}?move={match.moves.get().number}"
    assert on_the_move in page(anna, match)
    seats.resign(seat=seat_at(match, 0))
    assert "Dispute the result" in page(anna, match)
    replay = reverse("games:replay", args=[match.id, 1]) + "?move=1"
    assert on_the_move in anna.get(replay).text
    assert url not in client.get(replay).text + page(client, match)


def test_every_ruling_reversal_and_look_is_told_for_good(client):
    match = started_match(*"ABC")
    dispute, seat, move = dispute_on(match), seat_at(match, 1), play(match)
    rulings.note_look(match_id=match.id, user=administrator())
    reverse_ruling(rule(dispute, "warn", seat=seat, reason="<i>Rude</i>"))
    rule(dispute, "add_time", time=timedelta(minutes=2))
    rule(dispute, "take_back", move=move)
    rule(dispute, "adjust", seat=seat, points=5)
    rule(dispute, "forfeit", seat=seat)
    rule(dispute, "lift_forfeit", seat=seat)
    rule(dispute, "replace", seat=seat, player=make_user("D"))
    assert "The organiser added" not in page(client, match)
    for _ in range(MAX_NOTES + 1):
        arranged.add_time(match_id=match.id, extra=timedelta(seconds=1))

    told = words(page(client, match))
    for sentence in [
        "Admin looked at what is hidden",
        "Ruling: B is warned. &lt;i&gt;Rude&lt;/i&gt; Arbiter Admin",
        "This ruling is reversed: B is warned. I misread the log.",
        "The clock gets 2 minutes more.",
        "Round 1 is taken back to before move 1.",
        "The total of B is adjusted by +5.",
        "B forfeits the seat.",
        "The forfeit of B is lifted.",
        "D takes the seat of B.",
    ]:
        assert sentence in told
    assert len(table_for(match_id=match.id, viewer=None).notes.passing) == MAX_NOTES


@both_games
def test_the_sheet_the_replays_and_the_record_add_up_after_rulings(client, game):
    match = play_round(started_match(game=game, agreed_rounds=2))
    dispute = dispute_on(match)
    rule(dispute, "replay_round", round=match.round)
    assert "Round 1 will be played again" in page(client, match)
    all_ready(match)
    play(match)
    rule(dispute, "take_back", move=play(match))
    play_round(match)
    all_ready(match)
    rule(dispute, "annul_round", round=play_round(match).round)
    rule(dispute, "adjust", seat=seat_at(match, 0), points=-7)

    html = page(client, match)
    for row in re.findall(r"<tr.*?</tr>", html, re.DOTALL)[1:]:
        counted = re.findall(r'<td class="number(?: adjustment)?">(.*?)</td>', row, re.DOTALL)
        *parts, total = [int(words(cell).replace("\N{MINUS SIGN}", "-")) for cell in counted]
        assert (len(parts), row.count("<s>"), sum(parts)) == (2, 2, total)

    urls = [column.replay_url for column in table_for(match_id=match.id, viewer=None).columns]
    replays = [client.get(url, {"move": 1}) for url in urls]
    assert [each.context["standing"] for each in replays] == ["replayed", "stands", "annulled"]
    assert [each.context["later"] for each in replays] == [*urls[1:], ""]
    assert ["a ruling took back" in each.text for each in replays] == [False, True, False]

    record = client.get(reverse("games:record", args=[match.id])).json()
    totals = map(sum, zip(referee(record)["totals"], record["adjustments"], strict=True))
    assert list(totals) == [seat.total for seat in match.seats.all()]
    assert [move["index"] for move in record["struck_out"][1]["taken_back"]] == [1]


def test_a_round_struck_out_unfinished_stays_secret_while_the_match_runs(client):
    match = started_match()
    rule(dispute_on(match), "replay_round", round=match.round)
    for address in [(1,), (1, 0), (1, 1), (1, 10**30)]:
        assert client.get(reverse("games:replay", args=[match.id, *address])).status_code == 404
    assert client.get(reverse("games:record", args=[match.id])).json()["struck_out"] == []


@both_games
def test_a_round_that_a_ruling_reopens_is_not_called_over(client_at, game):
    match = started_match(game=game)
    seats.resign(seat=seat_at(match, 0))
    rule(dispute_on(match), "lift_forfeit", seat=seat_at(match, 0))
    told = words(page(client_at(match, 0), match))
    assert "Waiting for the players" in told
    assert "Round 1 will go on" in told
    assert "Play on" in told


def test_an_annulled_match_says_so_until_that_is_reversed(client):
    match = play_round(started_match(agreed_rounds=1))
    ruling = rule(dispute_on(match), "annul_match")
    assert "This match was annulled" in page(client, match)
    assert MatchAnswer.at(table_for(match_id=match.id, viewer=None)).annulled
    reverse_ruling(ruling)
    assert "This match was annulled" not in page(client, match)


def test_scripts_start_afresh_after_a_take_back_or_a_new_deal_and_only_then(client):
    def key():
        return re.search(r'data-round="(.*?)"', page(client, match))[1]

    match = started_match(game="chaos")
    keys, dispute, move = [key()], dispute_on(match), play(match)
    assert key() == keys[0]
    ruling = rule(dispute, "take_back", move=move)
    keys.append(key())
    reverse_ruling(ruling)
    keys.append(key())
    rule(dispute, "replay_round", round=fresh(match).round)
    all_ready(match)
    assert len({*keys, key()}) == 4


def test_rulings_cost_a_running_table_no_query(client_at, django_assert_num_queries):
    match = started_match()
    client = client_at(match, 1)
    play(match)
    page(client, match)
    with CaptureQueriesContext(connection) as plain:
        page(client, match)
    count = len(plain)
    rule(dispute_on(match), "adjust", seat=seat_at(match, 0), points=1)
    dispute_on(match, 1)
    rulings.note_look(match_id=match.id, user=administrator())
    with django_assert_num_queries(count):
        page(client, match)
