"""Every page and mail of an English site, read in German. Some of their words are stored."""

import re

import pytest
from django.utils import translation

from accounts.models import Mail, User
from accounts.privacy import delete_account
from games.models import Match, Seat
from games.services.chat import say
from leagues.models import Entry
from tests.access.visits import Visitor, all_urls
from tests.access.world import World
from tests.support import disputes, matches
from tests.support.mail import waiting_mails

#: A field holds what is stored, to be edited.
ENGLISH = re.compile(r'.{0,40}(?<!value=")(?:Deleted player|Easy bot).{0,40}')
#: So do the administrator's pages of users, and a record quotes the log.
AS_STORED = re.compile("^admin/accounts/user/|/record")


@pytest.fixture
def world(db, time, settings, tmp_path):
    settings.EMAIL_URL, settings.DATA_DIR = "memorymail://", tmp_path
    world = World()
    owner, arbiter = world.people["owner"], disputes.administrator("Alma")
    with translation.override("en-gb"):
        world.casual = matches.started_match(owner, "Ben", Seat.Bot.EASY)
        matches.play(world.casual)
        say(seat=matches.seat_at(world.casual, 1), text="Hallo")
        for position in (1, 2):
            world.dispute = disputes.dispute_on(world.casual, 1)
            seat = matches.seat_at(world.casual, position)
            disputes.rule(world.dispute, "warn", by=arbiter, seat=seat)
        world.gone = Entry.objects.get(pk=world.values["entry_id"]).member.user
        for user in [*User.objects.filter(name__in=["Ben", "Bert", "Eva", "Alma"]), world.gone]:
            delete_account(user=user)
    User.objects.update(language="de")
    return world


@pytest.mark.slow
@pytest.mark.parametrize("who", ["owner", "organiser", "administrator"])
def test_no_page_names_a_deleted_player_or_a_bot_in_english(world, who):
    on_paper = Match.objects.filter(clock_kind="none", seats__player=world.gone).get()
    variants = [
        {},
        {"match_id": world.casual.id, "dispute_id": world.dispute.id},
        {"match_id": world.played.id},
        {"match_id": on_paper.id},
        {"member_id": world.values["duplicate_id"], "duplicate_id": world.values["member_id"]},
    ]
    urls = [url for url in all_urls() if not AS_STORED.search(url.route)]
    paths = {world.path_to(url, **changes) for url in urls for changes in variants}
    paths.add(f"/admin/disputes/dispute/{world.dispute.id}/change/")
    visitor = Visitor(User.objects.get(pk=world.people[who].pk))
    pages = {path: visitor.visit(path)[0].text for path in sorted(paths)}

    assert any("Gelöschter Spieler" in text for text in pages.values())
    found = [f"{path}: {hit[0]}" for path, text in pages.items() if (hit := ENGLISH.search(text))]
    assert not found, "\n".join(found)


def test_no_waiting_mail_does(world):
    Mail.objects.filter(key="link").delete()
    texts = [
        text
        for message in waiting_mails()
        for text in (message.subject, message.body, message.alternatives[0].content)
    ]

    assert any("Leichter Bot" in text for text in texts)
    assert ENGLISH.findall("\n".join(texts)) == []
