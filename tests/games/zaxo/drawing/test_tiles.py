from games.zaxo.drawing.scene import number_lines
from games.zaxo.drawing.tiles import bend
from games.zaxo.drawing.words import describe_face, describe_pattern
from games.zaxo.rules.tiles import NAMES
from tests.games.zaxo.rules.positions import FIVE, red_loop


def test_every_bend_joins_the_two_sides_of_its_colour():
    for face in NAMES:
        for colour in set(face):
            start, span = bend(face, colour)
            assert span in {1, 2, 3}
            assert face[start] == face[(start + span) % 6] == colour


def test_the_parts_of_one_line_share_a_number():
    numbers = number_lines(red_loop(FIVE))
    assert len({numbers[cell]["R"] for cell in FIVE}) == 1


def test_lines_of_one_colour_that_do_not_meet_have_different_numbers():
    numbers = number_lines({(0, 0): "BBGGRR", (1, 0): "GRRBBG"})
    shared = [colour for colour in "BGR" if numbers[0, 0][colour] == numbers[1, 0][colour]]
    assert shared == ["B"]


def test_tiles_and_cells_are_put_into_words():
    assert describe_face("BYRBRY") == (
        "blue east to west, red south-west to north-west, yellow south-east to north-east"
    )
    assert describe_pattern("G....R") == "green to the east, red to the north-east"
