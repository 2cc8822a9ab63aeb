import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import accounts.names


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0011_mail_as_notices"),
    ]

    operations = [
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=80,
                        validators=[accounts.names.validate_name],
                        verbose_name="name",
                    ),
                ),
                ("began_on", models.DateField(verbose_name="began")),
                ("is_imported", models.BooleanField(default=False, editable=False)),
                (
                    "movers",
                    models.PositiveSmallIntegerField(
                        default=2, verbose_name="places that go up and down"
                    ),
                ),
                (
                    "division_size",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="players in a division"
                    ),
                ),
            ],
            options={
                "verbose_name": "season",
                "verbose_name_plural": "seasons",
            },
        ),
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=80,
                        validators=[accounts.names.validate_name],
                        verbose_name="name",
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                (
                    "is_unattended",
                    models.BooleanField(default=False, verbose_name="seasons follow by themselves"),
                ),
                (
                    "days_between",
                    models.PositiveSmallIntegerField(
                        default=7, verbose_name="days between seasons"
                    ),
                ),
                ("due", models.DateTimeField(blank=True, editable=False, null=True)),
            ],
            options={
                "verbose_name": "series",
                "verbose_name_plural": "series",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="SeriesEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "entered_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="entered"),
                ),
            ],
        ),
        migrations.AddField(
            model_name="league",
            name="division",
            field=models.PositiveSmallIntegerField(
                default=1, editable=False, verbose_name="division"
            ),
        ),
        migrations.AddField(
            model_name="matchday",
            name="venue",
            field=models.CharField(blank=True, max_length=200, verbose_name="venue"),
        ),
        migrations.CreateModel(
            name="PastResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("division", models.PositiveSmallIntegerField(default=1, verbose_name="division")),
                ("place", models.PositiveIntegerField(verbose_name="place")),
                ("scores", models.JSONField(blank=True, default=list)),
                (
                    "total",
                    models.DecimalField(decimal_places=4, max_digits=12, verbose_name="points"),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="past_results",
                        to="leagues.member",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="past_results",
                        to="leagues.season",
                    ),
                ),
            ],
            options={
                "ordering": ["division", "place", "pk"],
            },
        ),
        migrations.AddField(
            model_name="league",
            name="season",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="leagues",
                to="leagues.season",
            ),
        ),
        migrations.AddConstraint(
            model_name="league",
            constraint=models.UniqueConstraint(
                fields=("season", "division"), name="division_once_a_season"
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="series",
                to="leagues.club",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="series",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seasons",
                to="leagues.series",
            ),
        ),
        migrations.AddField(
            model_name="seriesentry",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="series_entries",
                to="leagues.member",
            ),
        ),
        migrations.AddField(
            model_name="seriesentry",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="leagues.series",
            ),
        ),
        migrations.AddConstraint(
            model_name="pastresult",
            constraint=models.UniqueConstraint(
                fields=("season", "member"), name="past_result_once"
            ),
        ),
        migrations.AddIndex(
            model_name="series",
            index=models.Index(
                condition=models.Q(("due__isnull", False)), fields=["due"], name="series_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="seriesentry",
            constraint=models.UniqueConstraint(
                fields=("series", "member"), name="entry_once_a_series"
            ),
        ),
    ]
