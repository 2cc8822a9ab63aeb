from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def leave_discarded_deals(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Reversing a replay used to leave the deal that it discarded as the current round."""
    model: Any = apps.get_model("games", "Match")
    matches = model.objects.using(schema_editor.connection.alias)
    for match in matches.filter(current_round__standing="replayed"):
        kept = match.rounds.exclude(standing="replayed").order_by("number")
        if kept.filter(number=match.current_round.number).exists():
            # A match that is over, or between rounds: one in a turn has a round that stands.
            unfinished = kept.filter(standing="stands", scores__isnull=True).first()
            match.current_round = unfinished or kept.last()
            match.save(update_fields=["current_round"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_web_process"),
    ]

    operations = [
        migrations.AlterField(
            model_name="round",
            name="standing",
            field=models.CharField(
                choices=[
                    ("stands", "stands"),
                    ("annulled", "annulled"),
                    ("replayed", "struck out"),
                ],
                default="stands",
                max_length=10,
            ),
        ),
        migrations.RunPython(leave_discarded_deals, migrations.RunPython.noop),
    ]
