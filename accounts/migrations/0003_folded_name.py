from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import core.named


def fold_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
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
