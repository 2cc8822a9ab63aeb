from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0005_planned_dates"),
    ]

    operations = [
        migrations.AddField(
            model_name="rosterimport",
            name="cells",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="ticks",
            field=models.JSONField(default=dict),
        ),
    ]
