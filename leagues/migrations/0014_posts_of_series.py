from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0013_club_details"),
    ]

    operations = [
        migrations.AlterField(
            model_name="post",
            name="kind",
            field=models.CharField(
                choices=[
                    ("standings", "standings"),
                    ("correction", "correction"),
                    ("champion", "champion"),
                    ("moved", "new date"),
                    ("cancelled", "matchday cancelled"),
                    ("postponed", "table postponed"),
                    ("closing", "new closing date"),
                    ("announcement", "announcement"),
                    ("venue", "new venue"),
                    ("placed", "next season placed"),
                    ("check_in", "check-in is open"),
                    ("seated", "draw published"),
                    ("last_call", "overdue match is about to be ended"),
                    ("stalled", "matchday could not open"),
                    ("overdue", "table past its closing date"),
                    ("waiting", "series waits"),
                ],
                max_length=20,
                verbose_name="kind",
            ),
        ),
    ]
