from django.db import migrations

import core.named


def fold_names(apps, schema_editor):
    core.named.refold(apps.get_model("accounts", "User"))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_receipt"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=core.named.FoldedField(source="name"),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
    ]
