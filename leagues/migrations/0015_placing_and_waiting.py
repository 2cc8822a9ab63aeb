import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0014_posts_of_series"),
    ]

    operations = [
        migrations.AddField(
            model_name="pastresult",
            name="made_member",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="pastresult",
            name="name_in_sheet",
            field=models.CharField(blank=True, editable=False, max_length=40),
        ),
        migrations.AddField(
            model_name="season",
            name="next_movers",
            field=models.PositiveSmallIntegerField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="series",
            name="waits_for",
            field=models.CharField(
                blank=True,
                choices=[
                    ("dispute", "Dispute"),
                    ("replay", "Replay"),
                    ("draw", "Draw"),
                    ("entrants", "Entrants"),
                    ("limit", "Limit"),
                ],
                editable=False,
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="seriesentry",
            name="moved_in",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="moves",
                to="leagues.season",
            ),
        ),
        migrations.AddField(
            model_name="seriesentry",
            name="moved_to",
            field=models.PositiveSmallIntegerField(default=1, editable=False),
        ),
    ]
