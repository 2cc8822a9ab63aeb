from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def keep_terms_and_recount(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The recount posts a correction where adding up rounded figures changed a place."""
    leagues = apps.get_model("leagues", "League").objects.using(schema_editor.connection.alias)
    leagues.exclude(status="planned").update(walkover_earns_bye=False, recount_due=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("leagues", "0008_walkovers")]

    operations = [migrations.RunPython(keep_terms_and_recount, migrations.RunPython.noop)]
