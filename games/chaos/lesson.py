"""Chaos in four steps of one round: move, jump, bluff, challenge."""

from core.input_errors import gettext_noop
from games.chaos.rules import game
from games.chaos.rules.board import PATHS
from games.chaos.rules.state import LastMove, State
from games.protocols.lessons import Lesson, Missed, Step

#: The fewest with whom the learner has only one colour to remember.
PLAYERS = 3

#: Red, yellow and green move in turn. Red jumps with the seventh action and bluffs with the tenth,
#: and then yellow moves the piece with which red jumped.
ROUND = (
    *("c1-c2", "a3-b3", "e8-e7"),
    *("f1-f2", "b3-c3", "e7-e6"),
    *("c2-c4", "a6-b6", "g8-g7"),
    *("c3-b4", "c4-d4", "g7-g6"),
)


def _own_move(state: State) -> LastMove:
    move = state.last_moves[-1]
    if move.number != state.actions:
        raise Missed(gettext_noop("Challenges come later. For now, move a piece."))
    if move.target is None:
        raise Missed(gettext_noop("You may always pass, but it gets nothing home. Move a piece."))
    return move


def _moved(state: State) -> None:
    _own_move(state)


def _jumped(state: State) -> None:
    move = _own_move(state)
    if not (move.source and move.target and PATHS[move.side][move.source][move.target]):
        raise Missed(gettext_noop("That is a single step. Pick c2, then the square behind c3."))


def _bluffed(state: State) -> None:
    if not _own_move(state).bluff:
        raise Missed(gettext_noop("Too honest: that piece is red. Try the one on c3."))


def _caught_a_bluff(state: State) -> None:
    if state.search is None:
        raise Missed(gettext_noop("That lets the bluff go. Follow the arrow that starts on c4."))
    if not state.sightings[-1].right:
        raise Missed(
            gettext_noop("That move was honest, so you would lose a piece. Who moved from c4?")
        )


LESSON = Lesson(
    rules=game,
    players=PLAYERS,
    steps=(
        Step(
            title=gettext_noop("Move a piece"),
            task=gettext_noop(
                "You are red, and want your pieces on the top row. Take a good look at the "
                "colours. Then pick a red piece and a lit square, and move."
            ),
            moral=gettext_noop(
                "Now all pieces look alike, so remember yours! They go one square ahead, "
                "diagonally ahead or sideways, and never back."
            ),
            deal={},
            goal=_moved,
            solution=ROUND[0],
        ),
        Step(
            title=gettext_noop("Jump"),
            task=gettext_noop(
                "A few moves later, your piece on c2 has a yellow one in its way. "
                "Jump over it, on to the empty square behind."
            ),
            moral=gettext_noop(
                "Two squares in one turn, and the piece that you jumped stays. "
                "Whoever gets most of their own pieces across wins."
            ),
            deal={},
            prelude=ROUND[:6],
            goal=_jumped,
            solution=ROUND[6],
        ),
        Step(
            title=gettext_noop("Bluff"),
            task=gettext_noop(
                "Your piece has jumped to c4, and the one on c3 is yellow. But who else "
                "remembers? Move a piece that is not yours, as if it were."
            ),
            moral=gettext_noop(
                "The board lets you move any piece, so you can lead a rival’s astray. "
                "But if somebody challenges that move, you lose one of your own."
            ),
            deal={},
            prelude=ROUND[:9],
            goal=_bluffed,
            solution=ROUND[9],
        ),
        Step(
            title=gettext_noop("Challenge a move"),
            task=gettext_noop(
                "The arrows show the latest moves. Somebody has moved your red piece from c4! "
                "Pick it where it stands now, and challenge."
            ),
            moral=gettext_noop(
                "Caught! Yellow must now find a piece of its own and give it up. "
                "Had the move been honest, you would have paid."
            ),
            deal={},
            prelude=ROUND,
            goal=_caught_a_bluff,
            solution="?d4",
        ),
    ),
    outlook=gettext_noop(
        "You are ready to play. Against one opponent you have two colours, which take turns."
    ),
)
