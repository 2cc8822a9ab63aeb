"""Full tables of long names, read in German on a small phone."""

from datetime import timedelta

from games.models import Match, Round
from games.selectors.agreements import Motion
from games.services.agreements import propose
from games.services.clocks import enforce_clock
from games.services.locking import locked_match
from tests.browser.matches import ABORTS
from tests.browser.sessions import add_cookie, session_cookie
from tests.support.disputes import dispute_on
from tests.support.matches import fresh, play, seat_at, started_match

WIDTH, HEIGHT = 360, 640
NAMES = (
    "Hans-Joachim Müller-Lüdenscheidt",
    "Annemarie Obermüller-Schwarzenberg",
    "Maximiliane von Hohenlohe-Langenburg",
    "Karl-Theodor Freiherr zu Weißenfels",
    "Wilhelmine Charlotte Großkreutz",
    "Donaudampfschifffahrtskapitänswitwe Erna",
)


def full_table(game, state=None, **terms):
    """Gives the match's id. This and the next few functions belong inside `site.call`."""
    names = NAMES if game == "zaxo" else NAMES[-4:]
    match = started_match(*names, game=game, **{"turn_seconds": 600, "agreed_rounds": 12, **terms})
    if state:
        Round.objects.filter(match=match).update(state=state)
    return match.id


def time_out(match_id):
    with locked_match(match_id) as locked:
        clock = locked.match.clock
        locked.match.clock = clock.restarted(clock.phase, timedelta())
    enforce_clock(match_id=match_id)


def pass_to_the_end(match_id):
    match = Match.objects.get(pk=match_id)
    while not fresh(match).round.is_over:
        play(match, "pass")


def raise_dispute(match_id):
    dispute_on(Match.objects.get(pk=match_id), 1)


def propose_a_pause(match_id):
    seat = seat_at(Match.objects.get(pk=match_id), 2)
    propose(seat=seat, motion=Motion.PAUSE, length=timedelta(minutes=5))


def _path_and_cookie(match_id, position):
    match = Match.objects.get(pk=match_id)
    return match.get_absolute_url(), session_cookie(seat_at(match, position).player)


def sit_down(site, new_page, match_id, position=0, **options):
    path, cookie = site.call(_path_and_cookie, match_id, position)
    usual = {"viewport": {"width": WIDTH, "height": HEIGHT}, "allow_errors": ABORTS}
    page = new_page("phone", locale="de", reduced_motion="reduce", **(usual | options))
    add_cookie(site, page, cookie)
    page.goto(site.url + path)
    return page
