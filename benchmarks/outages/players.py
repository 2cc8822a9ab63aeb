"""People at tables, who play through the API and write down what they are told."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from threading import Event, Thread
from typing import Any, NamedTuple

from django.utils import timezone

from benchmarks.stack import Answer, Client
from games.chaos.rules.notation import CONCEDE

RETRY_SECONDS = 0.3


class Attempt(NamedTuple):
    match_id: str
    seat: int
    version: int
    action: str


class Reply(NamedTuple):
    asked_at: datetime
    at: datetime
    status: int
    #: The reason for a refusal.
    detail: str
    #: None for a request that was no action.
    attempt: Attempt | None


@dataclass
class Crowd:
    ports: Sequence[int]
    pause_seconds: float
    replies: list[Reply] = field(default_factory=list)
    threads: list[Thread] = field(default_factory=list)
    leaving: Event = field(default_factory=Event)

    def sit_down(self, match_id: str, tokens: dict[int, str], *, moves: int | None = None) -> None:
        """Play the seats whose tokens these are. After so many moves, one resigns."""
        thread = Thread(target=_Table(self, match_id, tokens).play, args=[moves], daemon=True)
        self.threads.append(thread)
        thread.start()

    def leave(self) -> None:
        self.leaving.set()
        for thread in self.threads:
            thread.join()

    def acknowledged(self) -> list[Reply]:
        return [reply for reply in self.replies if reply.attempt and reply.status == 200]


class _Table:
    def __init__(self, crowd: Crowd, match_id: str, tokens: dict[int, str]) -> None:
        self.crowd, self.match_id, self.tokens = crowd, match_id, tokens
        self.clients = [Client(port) for port in crowd.ports]
        self.random = random.SystemRandom()

    def play(self, moves: int | None) -> None:
        for seat in self.tokens:
            self._call(seat, "/join", {})
        seat, made = next(iter(self.tokens)), 0
        while not self.crowd.leaving.wait(self.crowd.pause_seconds * self.random.uniform(0.5, 1.5)):
            status, match = self._call(seat)
            if status == 200 and match["turn"] != seat and match["turn"] in self.tokens:
                seat = match["turn"]
                status, match = self._call(seat)
            if status != 200:
                continue
            if match["status"] == "finished":
                break
            if made == moves:
                self._call(seat, "/resign", {})
                continue
            # A turn can have many actions on one clock, so there is no pause between them.
            while status == 200 and match["turn"] == seat and match["legal"] and made != moves:
                status, match = self._act(seat, match)
                made += status == 200
            if status == 200 and match["turn"] in self.tokens:
                seat = match["turn"]
        for client in self.clients:
            client.close()

    def _act(self, seat: int, match: dict[str, Any]) -> Answer:
        # A blind search in Chaos would only run up its debt, and the clock with it.
        action = CONCEDE if CONCEDE in match["legal"] else self.random.choice(match["legal"])
        attempt = Attempt(self.match_id, seat, match["version"], action)
        body = {"version": attempt.version, "action": attempt.action}
        return self._call(seat, "/actions", body, attempt)

    def _call(
        self, seat: int, path: str = "", body: object = None, attempt: Attempt | None = None
    ) -> Answer:
        """Send the same request until the site deals with it, as an impatient person would."""
        while True:
            self.clients.append(client := self.clients.pop(0))
            asked_at = timezone.now()
            answer = client.call(f"/matches/{self.match_id}{path}", body, token=self.tokens[seat])
            detail = answer.body.get("detail", "")
            self.crowd.replies.append(
                Reply(asked_at, timezone.now(), answer.status, detail, attempt)
            )
            if 0 < answer.status < 500 or self.crowd.leaving.wait(RETRY_SECONDS):
                return answer
