from itertools import groupby
from operator import attrgetter

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import core.named
from core.names import number_namesakes


def fold_and_number_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    member = apps.get_model("leagues", "Member")
    core.named.refold(apps.get_model("leagues", "Club"))
    core.named.refold(member)
    namesakes = []
    for _, rows in groupby(member.objects.order_by("club_id", "pk"), attrgetter("club_id")):
        members = list(rows)
        numbers = number_namesakes([(each.name, 0) for each in members])
        for each, number in zip(members, numbers, strict=True):
            if number:
                each.namesake = number
                namesakes.append(each)
    member.objects.bulk_update(namesakes, ["namesake"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0006_roster_cells"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="club",
            options={
                "ordering": ["folded_name", "pk"],
                "verbose_name": "club",
                "verbose_name_plural": "clubs",
            },
        ),
        migrations.AlterModelOptions(
            name="member",
            options={
                "ordering": ["folded_name", "namesake", "pk"],
                "verbose_name": "member",
                "verbose_name_plural": "members",
            },
        ),
        migrations.AddField(
            model_name="club",
            name="folded_name",
            field=core.named.FoldedField(source="name"),
        ),
        migrations.AddField(
            model_name="member",
            name="folded_name",
            field=core.named.FoldedField(source="name"),
        ),
        migrations.AddField(
            model_name="member",
            name="namesake",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.RunPython(fold_and_number_names, migrations.RunPython.noop),
    ]
