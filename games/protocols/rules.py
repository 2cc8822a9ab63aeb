"""What the rest of the site may ask of a game."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

JsonObject: TypeAlias = dict[str, Any]

State = TypeVar("State")
View = TypeVar("View")


class Game(Protocol[State, View]):
    """A module that holds the rules of one game.

    States and views are immutable and compare by value. Actions are text in the notation of
    match records. Seats count from 0.
    """

    @property
    def KEY(self) -> str:  # noqa: N802
        """The game's name in records, URLs and template paths."""

    @property
    def NAME(self) -> str:  # noqa: N802
        """The game's name as people read it."""

    @property
    def PLAYERS(self) -> range:  # noqa: N802
        """How many seats a match may have."""

    @property
    def SCORES_BELOW_ZERO(self) -> bool:  # noqa: N802
        """Whether a round can cost a seat points."""

    def read_equipment(self, text: str) -> JsonObject:
        """Check an operator's file of playing material, or raise `Malformed`.

        The result is the keys that the material adds to a record. The standard box is `{}`.
        """

    def deal(self, equipment: Mapping[str, Any], rng: Random) -> JsonObject:
        """Shuffle for one round. The result is the keys that chance adds to a record's round."""

    def start(
        self, *, players: int, first: int, equipment: Mapping[str, Any], deal: Mapping[str, Any]
    ) -> State:
        """Set up a round, or raise `Malformed`. Unknown keys in the mappings are ignored."""

    def turn(self, state: State) -> int | None:
        """The seat whose clock runs, or None once the round is over."""

    def actors(self, state: State) -> tuple[int, ...]:
        """The seats that may act now. Any that may do so out of turn come first."""

    def clock_runs_on(self, state: State) -> bool:
        """Whether the action that led here was part of a turn that goes on, on the same time."""

    def legal_actions(self, state: State, seat: int) -> list[str]:
        """All that the seat may do now, sorted by code point."""

    def apply(self, state: State, seat: int, action: str) -> State:
        """Judge one action without listing the others. Raises `Malformed` or `Illegal`."""

    def check_late(self, state: State, seat: int, action: str, missed: Sequence[str]) -> None:
        """Pass an action that was chosen before the `missed` ones only if it still means the same.

        Otherwise raise an `InputError` that tells the seat what came between.
        """

    def discloses(self, state: State, action: str) -> bool:
        """Whether the action shows some seat what it could not have known before."""

    def timeout_action(self, state: State, rng: Random) -> str:
        """What the server does for the seat whose time has run out."""

    def scores(self, state: State) -> tuple[int, ...]:
        """Each seat's points for a round that is over."""

    def check_scores(self, scores: Sequence[int]) -> None:
        """Raise `Illegal` unless a round among that many seats could end with these scores."""

    def typical_turns(self, players: int) -> int:
        """About how many turns a round between casual players takes."""

    def seconds_to_watch(self, moves: int) -> int:
        """How long a player needs to be shown that many moves which they have missed."""

    def view(self, state: State, seat: int | None) -> View:
        """What that seat, or a spectator, may see."""

    def hindsight(self, state: State) -> View:
        """A spectator's view with all that may be told once the round is over, for replays."""

    def guess_values(self, view: View) -> range:
        """What a player may take a face-down piece for. Empty if there is nothing to guess."""

    def follow_pieces(self, states: Sequence[State]) -> Mapping[str, str]:
        """For each place with a face-down piece in the last state, a name that the piece keeps.

        The states run from the deal. The names are secret.
        """

    def dump_view(self, view: View) -> JsonObject:
        """The view as the API gives it."""

    def hints(self, view: View, draft: str) -> object:
        """What a page needs to help a player compose an action, without giving a win away.

        `draft` is the part of an action that the player has settled on so far. It is untrusted,
        and one that no longer fits the view is dropped.
        """

    def dump(self, state: State) -> JsonObject:
        """The state as it is stored."""

    def load(self, data: JsonObject) -> State:
        """The inverse of `dump`."""


AnyGame: TypeAlias = Game[Any, Any]
