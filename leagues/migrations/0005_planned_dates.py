from datetime import timedelta
from zoneinfo import ZoneInfo

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def recover_planned_dates(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    matchdays = apps.get_model("leagues", "Matchday").objects.using(schema_editor.connection.alias)
    for matchday in matchdays.filter(number=1, league__status="planned").select_related("league"):
        matchday.league.first_at = matchday.opens_at
        matchday.league.save(update_fields=["first_at"])
    # Publishing early left the closing date alone, which so tells the planned one.
    for matchday in matchdays.filter(status="open").select_related("league"):
        closes_at = matchday.closes_at.astimezone(ZoneInfo(matchday.league.time_zone))
        planned_at = closes_at - timedelta(days=matchday.league.days_to_play)
        published = matchday.posts.filter(kind="seated").order_by("pk").last()
        if published and published.at < planned_at:
            matchday.planned_at = planned_at
            matchday.save(update_fields=["planned_at"])


class Migration(migrations.Migration):
    dependencies = [("leagues", "0004_undoing")]

    operations = [migrations.RunPython(recover_planned_dates, migrations.RunPython.noop)]
