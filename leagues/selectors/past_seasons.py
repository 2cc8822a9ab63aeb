"""What undoing an imported season takes with it."""

from django.db.models import QuerySet

from leagues.models import Member, PastResult, Season


def members_made_for(season: Season) -> QuerySet[Member]:
    """Those whom an import made, and with whom nothing but this season has happened."""
    made = season.past_results.filter(made_member=True).values("member")
    others = PastResult.objects.filter(member__in=made).exclude(season=season).values("member")
    unused = Member.objects.filter(
        pk__in=made,
        email="",
        user__is_guest=True,
        user__last_login=None,
        entries=None,
        series_entries=None,
        substitutions=None,
    )
    return unused.exclude(pk__in=others)


def is_all_of_its_series(season: Season) -> bool:
    series = season.series
    return not series.seasons.exclude(pk=season.pk).exists() and not series.entries.exists()
