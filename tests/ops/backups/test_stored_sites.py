"""What earlier releases stored, this one opens."""

import pytest
from django.test import Client

from accounts.suspensions import suspended_users
from games.management.commands.referee import judge_file
from games.models import Match
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.moderation.models import ConductRuling
from leagues.models import League
from leagues.tasks import sweep_leagues
from tests.ops.backups.sites import FIXTURES, STORED_SITES, play_on, restore
from tests.support import disputes, leagues, moderation
from tests.support.verify import assert_sound


def hear_and_score():
    disputes.reverse(Ruling.objects.get())
    disputes.rule(Dispute.objects.get(match__game="chaos"), "dismiss")
    league = League.objects.earliest("first_at")
    for table in leagues.day(league, 2).tables.all():
        leagues.score_table(table)
    sweep_leagues()
    assert_sound()
    client = Client(SERVER_NAME="localhost")
    client.force_login(leagues.organiser_of(league.club))
    for page in [league, *Match.objects.all()]:
        assert client.get(page.get_absolute_url()).status_code == 200, page
    return league.posts.filter(kind="standings").count()


@pytest.mark.parametrize("path", STORED_SITES, ids=lambda path: path.parent.name)
def test_a_stored_site_opens_and_plays_on_with_no_turn_lost(new_site, path):
    site = new_site()
    restore(site, path)
    assert site.call(play_on) == ["chaos/live", "zaxo/correspondence", "zaxo/live", "zaxo/sealed"]
    assert site.call(hear_and_score) == 2


def reverse_the_rulings_on_conduct():
    client = Client(SERVER_NAME="localhost")
    shown = client.get("/legal/imprint/").text
    gus = suspended_users().get()
    for ruling in ConductRuling.objects.standing().reverse():
        moderation.reverse(ruling)
    gus.refresh_from_db()
    assert_sound()
    return shown, (gus.name, gus.is_suspended, gus.seeks.filter(ended_at=None).count())


def test_a_stored_site_keeps_its_settings_and_its_rulings_can_be_reversed(new_site):
    site = new_site()
    restore(site, FIXTURES / "second" / "site.jsonl.gz")
    imprint, gus = site.call(reverse_the_rulings_on_conduct)
    assert "Zur Linde" in imprint
    assert "Die Wirtin" in imprint
    assert gus == ("Gus", False, 1)


def test_stored_records_are_still_sound():
    verdicts = [judge_file(path) for path in FIXTURES.glob("*/*.json")]
    assert len(verdicts) == 2 * len(STORED_SITES) > 0
    assert [verdict for verdict in verdicts if not verdict["ok"]] == []
