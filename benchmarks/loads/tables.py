"""Matches with their moves worked out beforehand, so that choosing them is never timed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import UUID, uuid4

from django.conf import settings
from django.test import Client

from accounts.models import User
from accounts.tokens import make_token
from games.models import Match, Move
from games.services.matches import Terms, create_match
from games.services.moves import submit_action

if TYPE_CHECKING:  # An older tree has it elsewhere.
    from games.protocols.rules import AnyGame

#: Random play at Chaos could go on for very long.
MOST_MOVES = 60


@dataclass(frozen=True)
class Player:
    user: User
    token: str
    session: str


class Play(NamedTuple):
    match_id: UUID
    player: Player
    other: Player
    version: int
    action: str
    #: Zaxo's phase, or else the game.
    kind: str


def new_player() -> Player:
    user = User.objects.create_user(uuid4().hex, name="Anna")
    return Player(user, make_token(user=user, name="load"), session_of(user))


def session_of(user: User) -> str:
    browser = Client()
    browser.force_login(user)
    return browser.cookies[settings.SESSION_COOKIE_NAME].value


class Table:
    """A live match between new players, dealt."""

    def __init__(self, game: str, *, seats: int = 2, turn_seconds: int = 3600) -> None:
        self.players = [new_player() for _ in range(seats)]
        users = [player.user for player in self.players]
        terms = Terms(game=game, agreed_rounds=100, turn_seconds=turn_seconds)
        self.id = create_match(host=users[0], terms=terms, holders=users, always_ready=True).id

    def script(self, *, to_the_end: bool = False) -> list[Play]:
        """Random moves from where the round stands. Its last move is left out unless asked for."""
        match = Match.objects.get(pk=self.id)
        if match.round is None:
            raise RuntimeError("The match was not dealt.")
        moves = _random_moves(match.rules, match.round.current_state())
        plays = [
            Play(self.id, self.players[seat], self.players[seat - 1], version, action, kind)
            for version, (seat, action, kind) in enumerate(
                moves if to_the_end or match.game == "zaxo" else islice(moves, MOST_MOVES),
                start=match.version,
            )
        ]
        return plays if to_the_end else plays[:-1]

    def play_untimed(self, plays: list[Play]) -> None:
        seats = {seat.player_id: seat for seat in Match.objects.get(pk=self.id).seats.all()}
        for play in plays:
            submit_action(seat=seats[play.player.user.pk], version=play.version, action=play.action)


def plays_of(game: str, kind: str, count: int) -> list[Play]:
    """That many moves of one kind, at as many new tables as it takes."""
    plays: list[Play] = []
    while len(plays) < count:
        table = Table(game)
        script = table.script()
        if wanted := [play for play in script if play.kind == kind]:
            table.play_untimed(script[: script.index(wanted[0])])
            plays += wanted
    return plays[:count]


def check_stored(plays: list[Play]) -> None:
    """A page answers 200 to a refused move too, so only the log can tell."""
    moves = Move.objects.filter(match__in={play.match_id for play in plays})
    stored = set(moves.values_list("match", "version", "action"))
    if missing := {(play.match_id, play.version, play.action) for play in plays} - stored:
        raise RuntimeError(f"{len(missing)} moves were answered and not stored.")


def _random_moves(rules: "AnyGame", state: Any) -> Iterator[tuple[int, str, str]]:
    rng = Random()
    while (seat := rules.turn(state)) is not None:
        if rules.KEY == "zaxo":  # A time-out's move avoids winning, so rebuilding is reached.
            action, kind = rules.timeout_action(state, rng), str(state.phase)
        else:
            action, kind = rng.choice(rules.legal_actions(state, seat)), rules.KEY
        yield seat, action, kind
        state = rules.apply(state, seat, action)
