from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from games.models import Match
from games.records import referee
from games.selectors.replay import record_of
from leagues.disputes.selectors.access import disputes_heard_by
from leagues.models import League, Post, Series
from leagues.selectors.seasons import seasons_of
from tests.support.leagues import make_club
from tests.support.verify import verify

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_the_demo_is_really_played_and_its_organiser_can_sign_in(client):
    output = StringIO()
    call_command("demo", stdout=output)

    for match in Match.objects.filter(status="finished"):
        verdict = referee(record_of(match))
        assert verdict["totals"] == [seat.total for seat in match.seats.all()]
    assert client.login(username="organiser", password=output.getvalue().split()[-1])
    for league, played in zip(League.objects.order_by("name"), (2, 3, 3), strict=True):
        assert league.status == League.Status.RUNNING
        assert league.posts.filter(kind=Post.Kind.STANDINGS).count() == played
        assert league.entries.first().member.name in client.get(league.get_absolute_url()).text
    past, present = seasons_of(Series.objects.get())
    assert past.past_results.first().member.name == "Dieter Voß"
    assert [league.entries.count() for league in present.leagues.order_by("division")] == [7, 6]
    assert present.leagues.get(entries__member__name="Dieter Voß").division == 1

    dispute = disputes_heard_by(User.objects.get(username="organiser")).get(is_open=True)
    assert (dispute.move.source, dispute.move.seat) == ("timeout", dispute.seat)
    assert dispute.move == dispute.match.moves.earliest("pk")  # No deal can end before it.
    assert (dispute.statements.count(), dispute.match.messages.count()) == (1, 3)
    status, report = verify()
    assert (status, "Not judged" in report) == (0, False), report


def test_a_demo_that_is_broken_off_leaves_nothing_behind(monkeypatch):
    def interrupt(*args, **kwargs):
        assert Match.objects.exists()
        raise KeyboardInterrupt

    monkeypatch.setattr("ops.demo.club.play_match", interrupt)

    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            call_command("demo")

    assert not any(model.objects.exists() for model in (User, League, Match))


def test_the_demo_refuses_a_site_that_is_in_use():
    make_club()
    with pytest.raises(CommandError, match="in use"):
        call_command("demo")
