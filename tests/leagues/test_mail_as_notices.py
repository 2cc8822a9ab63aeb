"""The migration that turns waiting mail into notices, on rows as the first release wrote them."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from accounts.mail import queue_mail
from accounts.models import Notice
from games.models import Reminder
from games.services import invitations, seats
from games.tasks import sweep_reminders
from leagues.services import dates
from tests.support.disputes import dispute_on
from tests.support.leagues import day, make_league
from tests.support.mail import give_address, waiting_mails
from tests.support.matches import fresh, seat_at, started_match, waiting_match

pytestmark = pytest.mark.django_db
SLOW = {"clock_kind": "correspondence", "turn_seconds": 86400}


def test_mail_that_waited_is_sent_once_after_the_upgrade(mail_server):
    league = make_league(["Anna", "Ben"])
    member = league.club.members.get(name="Anna")
    anna = give_address(member.user, "anna@club.example")
    queued, gathering, told, ended, unswept = (started_match(anna, "Ben", **SLOW) for _ in range(5))
    for match in ended, unswept:
        seats.resign(seat=seat_at(match, 1))
    kept = waiting_match("Cleo", None)
    invitation = invitations.invite(seat=seat_at(kept, 1), player=anna, sender=kept.host)
    dispute = dispute_on(told, 1)
    dates.cancel_matchday(matchday=day(league, 1))
    post = league.posts.get()
    Notice.objects.all().delete()
    reminder, *_ = (
        Reminder.objects.create(match=match, player=anna, kind="turn", after_move=0, due=due)
        for match, due in [(queued, None), (gathering, timezone.now()), (told, None)]
    )
    path = {"path": f"/accounts/login/?next={post.get_absolute_url()}"}
    for template, key, context in [
        ("turns", f"turns:{reminder.pk}", {"reminders": [reminder.pk]}),
        ("result", f"result:{ended.pk}:{fresh(ended).finished_at}", {"match": str(ended.pk)}),
        ("invitation", f"invitation:{invitation.pk}", {"invitation": invitation.pk}),
        (
            "dispute",
            f"dispute:{dispute.pk}:raised::{anna.pk}",
            {"path": dispute.get_absolute_url()},
        ),
        ("post", f"post:{post.pk}:{member.pk}", {"facts": path}),
    ]:
        queue_mail(to=anna.email, template=template, context=context, key=key, user=anna)

    migration = import_module("leagues.migrations.0011_mail_as_notices")
    migration.convert(apps, SimpleNamespace(connection=connection))
    sweep_reminders()

    mails = waiting_mails()
    assert sorted(mail.subject for mail in mails) == [
        "Cleo invites you to a match of Zaxo",
        *["It is your turn in a match"] * 2,
        "Winter league: Matchday 1 is cancelled",
        "Your match is disputed",
        *["Your match is over"] * 2,
    ]
    assert anna.notices.get(kind="post").path == post.get_absolute_url()
