import pytest

from core.input_errors import Malformed
from games.chaos.rules.notation import parse_action


@pytest.mark.parametrize("text", ["b1-b2", "h7-f5", "pass", "?b2", "!c4", "concede"])
def test_an_action_is_written_as_it_was_read(text):
    assert str(parse_action(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "b2", "B1-B2", "b1b2", "b1-b2 ", "b1-b2\n", "b1-b9", "?i2", "?b2-b3", "b1-b2-b3", "Pass"],
)
def test_no_other_spelling_is_read(text):
    with pytest.raises(Malformed, match="not a Chaos action"):
        parse_action(text)


@pytest.mark.parametrize("text", ["a1-b2", "g7-h8", "?a8", "!h1"])
def test_the_corners_are_no_squares(text):
    with pytest.raises(Malformed, match="corner"):
        parse_action(text)
