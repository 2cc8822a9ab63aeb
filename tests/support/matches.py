"""Matches made and played through the services."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from threading import Barrier
from uuid import uuid4

import pytest
import time_machine
from django.db import connections
from django.utils import timezone

from accounts.models import User
from core.refusals import Refused
from games.models import Heartbeat, Match, Move
from games.services import clocks, seats
from games.services.matches import Terms, create_match
from games.services.moves import submit_action
from games.services.uptime import beat


def make_user(name="Anna"):
    return User.objects.create_user(f"user-{uuid4().hex[:12]}", name=name)


def waiting_match(*holders, game="zaxo", **terms):
    """Names become users, and the first of them is the host."""
    holders = [make_user(h) if type(h) is str else h for h in holders or ("Anna", "Ben")]
    host = next((h for h in holders if isinstance(h, User)), None) or make_user()
    return create_match(host=host, terms=Terms(game=game, **terms), holders=holders)


def started_match(*holders, **terms):
    match = waiting_match(*holders, **terms)
    all_ready(match)
    return fresh(match)


def all_ready(match):
    for seat in match.seats.exclude(player=None):
        seats.say_ready(seat=seat)


def fresh(match):
    return Match.objects.get(pk=match.pk)


def seat_at(match, position):
    return match.seats.get(position=position)


def legal_actions(match):
    match = fresh(match)
    return match.rules.legal_actions(match.round.current_state(), match.turn)


def play(match, action=None, *, rng=None):
    """Move for whoever's turn it is."""
    match = fresh(match)
    seat = seat_at(match, match.turn)
    action = action or (rng or Random(match.version)).choice(legal_actions(match))
    source = Move.Source.BOT if seat.played_by else Move.Source.PLAYER
    return submit_action(seat=seat, version=match.version, action=action, source=source)


def play_round(match):
    """Play the current round to its end, at random."""
    while not play(match).round.is_over:
        pass
    return fresh(match)


def at_once(*calls):
    """Run each call on a connection of its own. Returns what each returned or was refused with."""
    barrier = Barrier(len(calls))

    def run(call):
        try:
            connections["default"].ensure_connection()
            barrier.wait()
            return call()
        except Refused as refusal:
            return refusal
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class Time:
    """Time stands still until a test moves it, with the site up or down."""

    def __init__(self, traveller):
        self.traveller = traveller

    def passes(self, seconds, *, down=()):
        for part in Heartbeat.Part:
            if not Heartbeat.objects.filter(part=part).exists():
                beat(part=part)
        self.traveller.shift(timedelta(seconds=seconds))
        Heartbeat.objects.exclude(part__in=down).update(seen_at=timezone.now())

    def passes_and_sweeps(self, seconds):
        self.passes(seconds)
        clocks.sweep_clocks()


@pytest.fixture
def time():
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        yield Time(traveller)
