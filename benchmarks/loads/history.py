"""A move and two pages, on a site with ten times the stored matches."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from math import ceil
from random import Random

import psycopg
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from benchmarks.loads.copies import multiply
from benchmarks.loads.figures import WARM_UP, Row, Step, medians_by_turns
from benchmarks.loads.site import Site
from benchmarks.loads.tables import new_player, plays_of
from benchmarks.loads.visitor import Visitor
from games.models import Match, Review
from games.services.matches import Terms, create_match
from games.services.moves import submit_action
from games.services.seats import say_ready
from games.zaxo.rules.options import one_tile_wins, random_action, two_tile_wins
from leagues.models import Attendance, League
from leagues.services import attendance, draws, entries, leagues, opening, results
from ops.demo.club import found_club

MATCHDAYS = 6
ENTRANTS = 12
SHARE_OF_MOVES = 1 / 3


def measure(site: Site, options: Namespace) -> Iterator[Row]:
    count = ceil(options.moves * SHARE_OF_MOVES) + WARM_UP
    member = new_player()
    league = _played_league(member.user)
    terms = Terms(game="zaxo", turn_seconds=3600)
    holders = [member.user, new_player().user]
    create_match(host=member.user, terms=terms, holders=holders, always_ready=True)
    plays = plays_of("zaxo", "laying", count)
    Review.objects.all().delete()

    times = ceil(options.matches / Match.objects.count())
    urls = {"small": site.copy_database(), "large": site.copy_database()}
    multiply(urls["small"], times=times)
    multiply(urls["large"], times=10 * times)

    pages = {"The home page": "/", "Standings": reverse("leagues:league", args=[league.pk])}
    steps: dict[str, list[Step]] = {}
    for size, url in urls.items():
        prefix = f"{site.stack.environment['STAMMTISCH_REDIS_PREFIX']}:{size}"
        server = site.serve("--web-only", DATABASE_URL=url, STAMMTISCH_REDIS_PREFIX=prefix)
        visitor = Visitor(server.port)
        steps[f"A move {size}"] = [partial(visitor.move, play) for play in plays]
        for name, path in pages.items():
            steps[f"{name} {size}"] = [partial(visitor.page, path, member)] * count
    medians = medians_by_turns(steps)

    large, small = _stored(urls["large"]), _stored(urls["small"])
    for name in "A move", *pages:
        figure, baseline = medians[f"{name} large"], medians[f"{name} small"]
        yield Row(f"{name}, with {large}", figure, small, baseline, "ms", "at most 1.2")


def _played_league(founder: User) -> League:
    club = found_club(founder)
    league = League(
        club=club,
        name="Winter league",
        game="zaxo",
        agreed_rounds=1,
        agreed_matchdays=MATCHDAYS,
        table_size=2,
        time_zone="UTC",
        first_at=timezone.now(),
        automatic=False,
    )
    leagues.create_league(league=league)
    entries.enter(league=league, members=list(club.members.order_by("pk")[:ENTRANTS]))
    present = dict.fromkeys(league.entries.values_list("pk", flat=True), Attendance.Status.PRESENT)
    for matchday in league.matchdays.all():
        attendance.mark(matchday=matchday, statuses=present)
        draws.draw(matchday=matchday)
        opening.publish(matchday=matchday)
        for match in Match.objects.filter(league_table__matchday=matchday):
            _play_briskly(match)
        results.recount(league=league)
    return league


def _play_briskly(match: Match) -> None:
    """Nobody defends and no win is missed, which keeps the moves few enough to copy quickly."""
    seats = list(match.seats.all())
    for seat in seats:
        say_ready(seat=seat)
    match.refresh_from_db()
    rules, state, version = match.rules, match.rounds.get().current_state(), match.version
    while (turn := rules.turn(state)) is not None:
        view = rules.view(state, turn)
        [action, *_] = one_tile_wins(view) or two_tile_wins(view) or [random_action(view, Random())]
        submit_action(seat=seats[turn], version=version, action=action)
        state, version = rules.apply(state, turn, action), version + 1


def _stored(url: str) -> str:
    counting = "SELECT (SELECT count(*) FROM games_match), (SELECT count(*) FROM games_move)"
    with psycopg.connect(url) as database:
        [(matches, moves)] = database.execute(counting)
    return f"{matches:,} matches and {moves:,} moves"
