from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0012_series"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="contact",
            field=models.CharField(blank=True, max_length=200, verbose_name="contact"),
        ),
        migrations.AddField(
            model_name="club",
            name="description",
            field=models.TextField(blank=True, max_length=1000, verbose_name="description"),
        ),
        migrations.AddField(
            model_name="club",
            name="venue",
            field=models.CharField(blank=True, max_length=200, verbose_name="venue"),
        ),
    ]
