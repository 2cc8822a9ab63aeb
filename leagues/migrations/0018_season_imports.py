import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0017_no_days_apart"),
    ]

    operations = [
        migrations.AddField(
            model_name="rosterimport",
            name="answers",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="file_name",
            field=models.CharField(blank=True, max_length=255),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="is_season",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="season",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="leagues.season",
            ),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="series",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.series",
            ),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="series_name",
            field=models.CharField(blank=True, max_length=80),
        ),
    ]
