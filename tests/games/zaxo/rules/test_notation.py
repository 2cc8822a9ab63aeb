import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.input_errors import Malformed
from games.zaxo.rules import game
from games.zaxo.rules.notation import Placement, format_action, parse_action
from games.zaxo.rules.tiles import NAMES
from tests.games.zaxo.rules.positions import new_round

cells = st.tuples(st.integers(-999, 999), st.integers(-999, 999))
placements = st.builds(Placement, st.sampled_from(sorted(NAMES)), cells, st.none() | cells)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(placements, min_size=1, max_size=2).map(tuple))
def test_notation_round_trips(action):
    assert parse_action(format_action(action)) == action


@pytest.mark.parametrize(
    "text",
    [
        "",
        "pass",
        "BBGGRR",
        "bbggrr@0,0",
        "BBBGGG@0,0",
        "BBGGXX@0,0",
        "BBGGRR@0,0\n",
        " BBGGRR@0,0",
        "BBGGRR@0,0 ",
        "BBGGRR@-0,0",
        "BBGGRR@+1,0",
        "BBGGRR@01,0",
        "BBGGRR@1_0,0",
        "BBGGRR@\N{ARABIC-INDIC DIGIT ONE},0",
        "BBGGRR@1\N{SUPERSCRIPT TWO},0",
        "BBGGRR@0,0\0",
        "\ud800",
        "BBGGRR@0,0  BBGGYY@1,0",
        "BBGGRR@0,0 BBGGYY@1,0 BBRRYY@0,1",
        pytest.param(f"BBGGRR@{'9' * 5000},0", id="huge number"),
        pytest.param("BBGGRR@0,0 " * 100_000, id="very long"),
    ],
)
def test_text_that_is_no_action_is_malformed_and_not_echoed(text):
    with pytest.raises(Malformed) as caught:
        game.apply(new_round(2), 0, text)
    assert caught.value.params == {}
