import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0016_join_requests"),
    ]

    operations = [
        migrations.AlterField(
            model_name="league",
            name="days_apart",
            field=models.PositiveSmallIntegerField(
                default=7,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(365),
                ],
                verbose_name="days between matchdays",
            ),
        ),
    ]
