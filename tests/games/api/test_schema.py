"""Schemathesis, on real matches in every phase."""

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from games.api.urls import api
from games.registry import GAMES
from tests.games.api.callers import seat_all
from tests.support.leagues import make_club, make_league, open_matchday, play_matchday
from tests.support.seeks import seek

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
OPERATIONS = [
    (path, method) for path, item in api.get_openapi_schema()["paths"].items() for method in item
]


@pytest.fixture
def schema(transactional_db):
    django = get_wsgi_application()

    def served(environ, start_response):
        """The test transport leaves out the client's address, and cannot unpack what it accepts."""
        mended = {"REMOTE_ADDR": "127.0.0.1", "HTTP_ACCEPT_ENCODING": "identity"}
        return django(environ | mended, start_response)

    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", served)


@pytest.fixture
def matches(anna, ben, cleo):
    made = []
    for game in GAMES:
        made += [anna.create(game=game).json(), ben.create(game=game).json()]
        made += [seat_all(anna, ben, game=game), seat_all(ben, cleo, game=game)]
        made += [anna.do("resign", seat_all(anna, ben, game=game)).json()]
    return made


@pytest.mark.slow
@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_input_gives_a_fault_or_an_answer_outside_the_schema(
    schema, matches, anna, path, method
):
    operation, statuses = schema[path][method], set()
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    def send(case):
        headers = {"Authorization": f"Bearer {anna.token}"}
        statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)

    @seed(1)
    @settings(
        max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(cases, st.none() | st.integers(0, len(matches) - 1))
    def fuzz(case, index):
        if index is not None and "{match_id}" in path:
            case.path_parameters = {"match_id": matches[index]["id"]}
        send(case)

    fuzz()
    # Chance would hardly hit on a legal action, or try every match.
    for match in matches if "{match_id}" in path else []:
        seen = anna.read(match)
        body = {"version": seen["version"], "action": min(seen["legal"], default="pass")}
        extra = {"body": body} if path.endswith("actions") else {}
        send(operation.Case(path_parameters={"match_id": match["id"]}, **extra))
    if "{league_id}" in path:
        league = make_league(5, club=make_club(organiser=anna.user))
        play_matchday(league, 1, absent=["Player 04"])
        open_matchday(league, 2)
        send(operation.Case(path_parameters={"league_id": str(league.id)}))
    if "{seek_id}" in path:
        send(operation.Case(path_parameters={"seek_id": str(seek(anna.user).id)}))
    assert statuses & {200, 201}
