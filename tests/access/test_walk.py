"""Every address, tried by everybody, against the table in `rules`."""

import logging
import re
from itertools import product
from uuid import uuid4

import pytest

from accounts.models import User
from leagues.models import Club
from leagues.services.seasons import make_series
from tests.access.rules import OUTSIDERS, RULES, TABLE, VISITORS
from tests.access.visits import Visitor, all_urls, undone
from tests.access.world import CLUB_SECRETS, World
from tests.support.disputes import dispute_on

METRICS_TOKEN = "known-to-the-scraper"
#: The id that was asked for, and the CSRF token.
NOISE = re.compile(r"[0-9a-f-]{36}|\w{64}")
OF_A_CLUB = ("clubs/<", "leagues/<", "series/<")
BEFORE_THE_START = {
    "seat_bot",
    "open_seat",
    "invite",
    "withdraw_invitation",
    "call_off",
    "leave",
    "join",
    "decline_invitation",
}


def test_each_url_has_one_rule_and_each_rule_a_url():
    stated = [prefix + name for _, prefix, names in TABLE for name in names.split()]

    assert set(stated) == {url.name for url in all_urls()}, "See tests/access/rules.py"
    assert len(stated) == len(RULES)


@pytest.fixture
def walk(db, time, settings, caplog, tmp_path):
    settings.EMAIL_URL = "memorymail://"
    settings.METRICS_TOKEN = METRICS_TOKEN
    settings.DATA_DIR = tmp_path
    time.passes(0)  # So that the site counts as healthy.
    caplog.set_level(logging.ERROR, "django.request")
    return Walk(World())


class Walk:
    def __init__(self, world):
        self.world, self.faults = world, []
        self.visitors = {who: Visitor(user) for who, user in world.people.items()}
        self.visitors["scraper"] = Visitor(None, METRICS_TOKEN)

    def path_to(self, url):
        """A match's address leads to the club's running match, unless it needs an open seat."""
        if url.name.partition(":")[2] in BEFORE_THE_START:
            return self.world.path_to(url, match_id=self.world.waiting.id)
        return self.world.path_to(url)

    def expect(self, who, url, path, *, admitted, hidden=(), may_write=None):
        answers = self.visitors[who].visit(path)
        found = [f"is shown {word!r}" for word in hidden if any(word in a.text for a in answers)]
        if admitted == all(answer.is_refusal for answer in answers):
            found.append("is refused" if admitted else "gets in")
        writes = [sql[:40] for answer in answers for sql in answer.writes]
        if writes and not (admitted if may_write is None else may_write):
            found.append(f"writes {writes}")
        statuses = [answer.status for answer in answers]
        if 500 in statuses:
            found.append("meets a crash")
        self.faults += [f"{url.name}: the {who} {fault} {statuses}" for fault in found]
        return writes

    def try_everybody(self, url):
        rule, path = RULES[url.name], self.path_to(url)
        writes = self.expect(rule.rightful, url, path, admitted=not rule.is_shut)
        assert writes or not rule.ignores_others, f"{url.name} does nothing for anybody"
        for who in VISITORS:
            admitted = who in rule.admits
            hidden = self.world.secrets + (CLUB_SECRETS if who in OUTSIDERS else [])
            self.expect(
                who,
                url,
                path,
                admitted=admitted,
                hidden=[] if rule.is_key else hidden,
                may_write=admitted and not rule.ignores_others,
            )


@pytest.mark.slow
def test_every_url_admits_those_whom_its_rule_names_and_nobody_else(walk):
    for url in all_urls():
        with undone():
            if url.name == "accounts:setup":  # The link lapses once there is an administrator.
                User.objects.update(is_superuser=False)
            walk.try_everybody(url)

    assert not walk.faults, "\n".join(walk.faults)


def test_a_public_club_may_be_read_by_outsiders_but_not_run_or_changed(walk):
    Club.objects.update(is_public=True)

    for url in all_urls():
        rule = RULES[url.name]
        if rule.opens_with_club or (url.route.startswith(OF_A_CLUB) and not rule.is_key):
            for who in ("stranger", "other organiser"):
                enters = rule.takes_any_account and who != "stranger"
                reads = rule.opens_with_club and not (rule.needs_token and who == "stranger")
                walk.expect(
                    who,
                    url,
                    walk.path_to(url),
                    admitted=reads or enters,
                    hidden=walk.world.secrets,
                    may_write=rule.hears_outsiders or enters,
                )

    assert not walk.faults, "\n".join(walk.faults)


def test_to_outsiders_a_private_clubs_match_is_like_one_that_does_not_exist(walk):
    world, nothing = walk.world, uuid4()
    urls = [url for url in all_urls() if "match_id>" in url.route or "dispute_id>" in url.route]

    def answers(who, path):
        found = walk.visitors[who].visit(path)
        assert all(answer.is_refusal and not answer.writes for answer in found), (who, path)
        return [(answer.status, NOISE.sub("", answer.text)) for answer in found]

    assert urls
    for url, who in product(urls, ("stranger", "player")):
        missing = world.path_to(url, match_id=nothing, dispute_id=nothing)
        assert answers(who, world.path_to(url)) == answers(who, missing), (who, url.name)


def test_a_match_outside_any_club_is_open_to_whoever_has_its_address(walk):
    played = walk.world.played
    friendly = {"match_id": played.id, "dispute_id": dispute_on(played).id}

    for url in all_urls():
        rule = RULES[url.name]
        if (
            rule.opens_with_club
            and "league" not in url.route
            and not url.route.startswith(OF_A_CLUB)
        ):
            who = "player" if rule.needs_token else "stranger"
            walk.expect(who, url, walk.world.path_to(url, **friendly), admitted=True)

    assert not walk.faults, "\n".join(walk.faults)


def test_an_organiser_cannot_reach_another_clubs_rows_through_their_own_club(walk):
    world = walk.world
    own = {"club_id": world.rival.club_id, "league_id": world.rival.id}
    own["series_id"] = make_series(league=world.rival).series_id
    mixed = [
        world.path_to(url, **own)
        for url in all_urls()
        if url.route.startswith(OF_A_CLUB) and url.route.count("_id>") > 1
    ]
    own["member_id"] = world.rival.club.members.first().pk
    mixed += [
        world.path_to(url, **own)
        for url in all_urls()
        if url.name in {"leagues:merge_members", "leagues:end_member_vacation"}
    ]

    assert mixed
    for path in mixed:
        for answer in walk.visitors["other organiser"].visit(path):
            assert not answer.writes, path
            assert not [word for word in world.secrets + CLUB_SECRETS if word in answer.text], path
