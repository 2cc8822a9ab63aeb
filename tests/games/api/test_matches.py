import pytest

from games import limits
from games.models import Match
from games.registry import GAMES
from tests.games.api.callers import detail, seat_all


def test_a_waiting_match_has_a_value_for_every_field(anna):
    response = anna.create(seats=["open", "me"], rounds=2)

    match = Match.objects.get()
    empty = {"is_bot": False, "forfeited": False, "total": 0, "place": None}
    assert response.status_code == 201
    assert response["Cache-Control"] == "no-store"
    assert response.json() == {
        "id": str(match.id),
        "game": "zaxo",
        "status": "waiting",
        "version": 0,
        "revision": 0,
        "round": 0,
        "rounds": 2,
        "clock": "live",
        "turn_seconds": 120,
        "arrive_seconds": None,
        "sealed": False,
        "seat": 1,
        "turn": None,
        "deadline": None,
        "annulled": False,
        "totals": [0, 0],
        "seats": [
            {"name": "Open seat", "is_open": True, **empty},
            {"name": "Anna", "is_open": False, **empty},
        ],
        "legal": [],
        "view": {},
        "url": f"/matches/{match.id}/",
        "stream": f"/live/{match.id}",
    }


def test_the_terms_are_those_asked_for(anna):
    seats = ["bot:strong", "bot:medium", "bot:easy", "open"]
    terms = {"turn_seconds": 14 * 86400, "timeout_limit": 1, "public": True}

    answer = anna.create(seats=seats, clock="correspondence", arrive_seconds=60, **terms).json()

    match = Match.objects.get()
    assert (answer["seat"], answer["clock"]) == (None, "correspondence")
    assert {name: getattr(match, name) for name in terms} == terms
    assert [seat.bot for seat in match.seats.all()] == ["strong", "medium", "easy", ""]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_takes_its_own_numbers_of_seats(anna, game):
    answers = {n: anna.create(game=game, seats=["open"] * n).status_code for n in range(9)}

    assert answers == {n: 201 if n in GAMES[game].PLAYERS else 422 for n in range(9)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "“game” is wrong: input should be 'zaxo' or 'chaos'."),
        ({"rounds": 0}, "“rounds”"),
        ({"rounds": limits.MAX_ROUNDS + 1}, "100"),
        ({"rounds": "1"}, "integer"),
        ({"rounds": True}, "integer"),
        ({"turn_seconds": 4}, "“turn_seconds”"),
        ({"turn_seconds": limits.MAX_TURN_SECONDS + 1}, "“turn_seconds”"),
        ({"turn_second": 10}, "no field called “turn_second”"),
        ({"seats": ["me", "me"]}, "only once"),
        ({"seats": ["me", "bot:stand_in"]}, "“seats.1”"),
        ({"seats": ["me"]}, "from 2 to"),
        ({"clock": "none"}, "“clock”"),
        ({"clock": "sealed", "arrive_seconds": 4}, "“arrive_seconds”"),
    ],
)
def test_wrong_terms_are_refused_by_name(anna, change, cause):
    assert cause in detail(anna.create(**change), 422)
    assert not Match.objects.exists()


def test_a_match_starts_once_it_is_full_and_then_takes_nobody(anna, ben, cleo):
    match = anna.create().json()

    joined = ben.do("join", match).json()

    assert (joined["status"], joined["seat"], joined["turn"]) == ("playing", 1, 0)
    assert ben.do("join", match).json()["seat"] == 1
    assert "full" in detail(cleo.do("join", match), 409)


def test_a_player_can_leave_and_only_the_host_can_call_off(anna, ben):
    match = anna.create().json()

    assert anna.do("leave", match).json()["seat"] is None
    assert "made this match" in detail(ben.do("call-off", match), 403)
    assert anna.do("call-off", match).json()["status"] == "finished"
    assert "called off" in detail(ben.do("join", match), 409)


def test_a_match_past_the_limit_is_refused(anna, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_MATCHES", 1)
    anna.create()

    assert "limit" in detail(anna.create(), 409)


def test_the_list_has_only_the_callers_matches_a_page_at_a_time(anna, ben, cleo, monkeypatch):
    monkeypatch.setattr("games.api.matches.PAGE_SIZE", 1)
    over, running, waiting = seat_all(anna, ben), seat_all(anna, ben), anna.create().json()
    ben.do("resign", over)
    cleo.create()

    pages = [anna.get("/matches", page=page).json() for page in (1, 2)]
    pages.append(anna.get("/matches", finished="true").json())

    assert [page["more"] for page in pages] == [True, False, False]
    for page, match in zip(pages, (waiting, running, over), strict=True):
        assert page["matches"][0].items() <= anna.read(match).items()
    assert "“page”" in detail(anna.get("/matches", page=10**30), 422)
