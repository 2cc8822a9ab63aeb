"""Reminders, and mail that still waits, become notices. Nothing is sent twice, and nothing is lost."""

from datetime import timedelta
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone

PUBLIC = {"standings", "correction", "champion", "moved", "cancelled", "postponed"}


class Conversion:
    def __init__(self, apps: Apps, alias: str) -> None:
        self.apps, self.alias = apps, alias

    def rows(self, model: str) -> Any:
        return self.apps.get_model(model).objects.using(self.alias)

    def write(
        self, key: str, user: int, kind: str, path: str, due: Any = None, **params: Any
    ) -> int:
        # A mailed link may lead there by way of signing in.
        path = parse_qs(urlsplit(path).query).get("next", [path])[0]
        values = {"user_id": user, "kind": kind, "path": path, "params": params, "mail_due": due}
        return int(self.rows("accounts.Notice").get_or_create(key=key, defaults=values)[0].pk)

    def of_match(self, kind: str, match: Any, occasion: Any, user: int, **rest: Any) -> int:
        key = f"{kind}:{match}:{occasion}:{user}"
        return self.write(key, user, kind, f"/matches/{match}/", match=str(match), **rest)

    def of_reminder(self, row: Any) -> int:
        move = row.after_move
        return self.of_match(
            row.kind, row.match_id, move, row.player_id, due=row.due, after_move=move
        )

    def of_ending(self, match: Any, user: int, due: Any = None) -> int:
        kind, ended = (
            "abandoned" if match.was_called_off else "result",
            match.finished_at.isoformat(),
        )
        return self.of_match(kind, match.pk, ended, user, due=due, ended=ended)

    def of_mail(self, mail: Any) -> list[int]:
        context, user, parts = mail.context, mail.user_id, mail.key.split(":")
        if mail.template == "turns":
            reminders = self.rows("games.Reminder").filter(pk__in=context["reminders"])
            return [self.of_reminder(each) for each in reminders]
        if mail.template == "result":
            ended = self.rows("games.Match").filter(pk=context["match"]).exclude(finished_at=None)
            return [self.of_ending(match, user) for match in ended]
        if mail.template == "invitation":
            return [
                self.of_match("invitation", each.seat.match_id, each.pk, user, invitation=each.pk)
                for each in self.rows("games.Invitation").filter(pk=context["invitation"])
            ]
        if mail.template == "dispute":
            ruling = int(parts[3]) if parts[3] else None
            params = {"dispute": parts[1], "news": parts[2], "ruling": ruling}
            return [
                self.write(
                    mail.key,
                    user,
                    "ruling" if ruling else "dispute",
                    context["path"],
                    None,
                    **params,
                )
            ]
        return [
            self.write(
                mail.key,
                user,
                "post" if post.kind in PUBLIC else "matchday",
                context["facts"]["path"],
                post=post.pk,
                club=str(post.league.club_id),
                is_open=post.kind in PUBLIC,
            )
            for post in self.rows("leagues.Post").filter(pk=parts[1])
        ]


def convert(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    site = Conversion(apps, schema_editor.connection.alias)
    mails, now = site.rows("accounts.Mail"), timezone.now()
    for reminder in site.rows("games.Reminder").all():
        site.of_reminder(reminder)
    templates = ["turns", "result", "invitation", "dispute", "post"]
    for mail in mails.filter(status="waiting", template__in=templates, user__isnull=False):
        mail.context = {"notices": site.of_mail(mail)}
        mail.template = "post" if mail.template == "post" else "notice"
        mail.save()
    site.rows("games.Reminder").all().delete()
    # A result used to be mailed by the sweep that followed it.
    unswept = site.rows("games.Seat").filter(
        player__isnull=False,
        match__mail_due__isnull=False,
        match__current_round__isnull=False,
        match__finished_at__gt=now - timedelta(days=30),
    )
    for seat in unswept:
        if not mails.filter(
            key__startswith=f"result:{seat.match_id}:", user=seat.player_id
        ).exists():
            site.of_ending(seat.match, seat.player_id, now)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_notices_and_push"),
        ("games", "0003_leave_discarded_deals"),
        ("leagues", "0010_announcements"),
    ]

    operations = [migrations.RunPython(convert, migrations.RunPython.noop)]
