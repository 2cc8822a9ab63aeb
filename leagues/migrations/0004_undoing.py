import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0003_editions"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendance",
            name="missing_substitute",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.member",
            ),
        ),
        migrations.AddField(
            model_name="league",
            name="skipped_dates",
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
        migrations.AddField(
            model_name="matchday",
            name="planned_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
