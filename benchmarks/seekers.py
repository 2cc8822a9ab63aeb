"""Made-up players with seeks, for `benchmarks.seeks`."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from statistics import median, quantiles
from time import perf_counter

import time_machine
from django.utils import timezone

from accounts.models import User
from accounts.presence import note_presence
from games import chance
from games.models import Heartbeat, Match, Move, Pairing, Seek
from games.pairing import Ties, Wish, pair_up
from games.protocols.bots import Level
from games.registry import bots_of
from games.selectors.matches import matches_waiting_for
from games.selectors.seeks import AWAY_AFTER, seeks_of, waiting_seeks
from games.services import clocks, seeks
from games.services.matches import Terms
from games.services.moves import submit_action
from games.services.uptime import beat
from games.services.vacations import book_vacation

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
USUAL = Terms(game="zaxo", agreed_rounds=1, clock_kind="correspondence", turn_seconds=86400)


@dataclass
class Person:
    user: User
    comes: datetime
    goes: datetime
    #: None for somebody who leaves for good, and without a word.
    returns: datetime | None
    #: The chance of looking in during a waking hour.
    keenness: float
    #: Since when each match that their seek lacks has been wanted.
    wanting: list[datetime] = field(default_factory=list)

    def is_absent(self, now: datetime) -> bool:
        return self.goes <= now and not (self.returns and self.returns <= now)


def month(seed: int) -> dict[str, object]:
    """All come within 20 days. A third vanish, and a sixth book a week's vacation."""
    rng, start = Random(seed), timezone.now().replace(hour=0, minute=0)
    chance.source = lambda: rng
    people = [_person(number, start, rng) for number in range(30)]
    waits: list[float] = []
    with time_machine.travel(start, tick=False) as traveller:
        for part in Heartbeat.Part:
            beat(part=part)
        for _ in range(30 * 24):
            traveller.shift(HOUR)
            Heartbeat.objects.update(seen_at=timezone.now())
            clocks.sweep_clocks()
            for person in people:
                _live_an_hour(person, rng)
            waits += _sweep(people)
        still = [(timezone.now() - since) / HOUR for each in people for since in each.wanting]
    by_user = {each.user.pk: each for each in people}
    starts = [(by_user[user], at) for user, at in Pairing.objects.values_list("seek__player", "at")]
    absent = [(person, at - person.goes) for person, at in starts if person.is_absent(at)]
    finished = Match.objects.exclude(finished_at=None)
    days = [(match.finished_at - match.created_at) / DAY for match in finished if match.finished_at]
    most, moves = quantiles(waits, n=10)[-1], Move.objects.all()
    silent = [round(gone / HOUR) for person, gone in absent if person.returns is None]
    return {
        "matches started, finished": (Match.objects.count(), len(days)),
        "days that a finished match took: median, most": (round(median(days)), round(max(days))),
        "hours waited for a seat: median, 90%, most": (median(waits), round(most), max(waits)),
        "seats still wanted at the end, longest wait in hours": (len(still), max(still, default=0)),
        "seats given in all": len(starts),
        "to somebody on vacation": len(absent) - len(silent),
        "to somebody gone for a week": sum(gone >= AWAY_AFTER for _, gone in absent),
        "to somebody gone without a word: hours after they left": sorted(silent),
        "moves, time-outs": (moves.count(), moves.filter(source=Move.Source.TIMEOUT).count()),
    }


def _person(number: int, start: datetime, rng: Random) -> Person:
    comes = start + rng.uniform(0, 20) * DAY
    goes = comes + (rng.uniform(0.5, 14) if number % 3 == 0 or number % 6 == 1 else 99) * DAY
    user = User.objects.create(username=f"player-{number}")
    return Person(user, comes, goes, goes + 7 * DAY if number % 3 else None, rng.uniform(0.1, 0.5))


def _live_an_hour(person: Person, rng: Random) -> None:
    now, user = timezone.now(), person.user
    if now < person.comes or person.is_absent(now) or now.hour < 7:
        return
    if not user.seeks.exists():
        seeks.seek_matches(player=user, terms=USUAL, players=2, matches=seeks.USUAL_MATCHES)
        if person.returns:
            book_vacation(player=user, starts_at=person.goes, ends_at=person.returns)
    elif rng.random() > person.keenness:
        return
    note_presence(user)
    for seek in seeks_of(user).filter(has_timed_out=True):
        seeks.wake_seek(seek=seek)
    for match in matches_waiting_for(user):
        seat = match.seats.get(player=user)
        if match.round and not match.clock.expired:
            view = match.rules.view(match.round.current_state(), seat.position)
            action = bots_of(match.game)[Level.CASUAL]([view], rng.getrandbits(32)) or ""
            submit_action(seat=seat, version=match.version, action=action)


def _sweep(people: list[Person]) -> list[float]:
    """The waits, in hours, that this sweep has ended."""
    now, waits = timezone.now(), []
    lacking = {seek.player_id: seek.matches - seek.running for seek in waiting_seeks()}
    seeks.sweep_seeks()
    seated = list(Pairing.objects.filter(at=now).values_list("seek__player", flat=True))
    for person in people:
        lacks, got = lacking.get(person.user.pk, 0), seated.count(person.user.pk)
        wanting = (person.wanting + [now] * lacks)[:lacks]
        waits += [(now - since) / HOUR for since in wanting[:got]]
        person.wanting = wanting[got:]
    return waits


def pairing(seed: int) -> dict[str, object]:
    """All want three matches on the usual terms. The baseline is that of `benchmarks.seating`."""
    rng, count = Random(seed), 2000
    users = User.objects.bulk_create(
        User(username=f"player-{n}", name=f"{n}") for n in range(count)
    )
    terms = {name: getattr(USUAL, name, 2) for name in Seek.TERMS}
    Seek.objects.bulk_create(Seek(player=user, matches=3, **terms) for user in users)

    def spread(size: int) -> list[Wish]:
        return [Wish(n, n, size, size, 3, rng.gauss(1000, 150)) for n in range(count)]

    jobs = {
        "baseline": lambda: [rng.sample(range(1000), 1000) for _ in range(1000)],
        "the choice alone, tables of 2": lambda: pair_up(spread(2), [], Ties()),
        "the choice alone, tables of 6": lambda: pair_up(spread(6), [], Ties()),
        "reading the database and choosing": seeks.choose_tables,
    }
    seconds = {}
    for name, job in jobs.items():
        began = perf_counter()
        job()
        seconds[name] = perf_counter() - began
    seeks.sweep_seeks()
    return {
        **{
            name: f"{took:.2f} s, {took / seconds['baseline']:.2f} of the baseline"
            for name, took in seconds.items()
        },
        "matches that one sweep starts": Match.objects.count(),
    }
