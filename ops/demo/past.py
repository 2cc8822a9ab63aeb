"""The demo's last season, as its club kept it in a spreadsheet."""

from django.utils import timezone

from leagues.models import Club, Series
from leagues.selectors.past_preview import preview_of
from leagues.services.past_seasons import begin_season_import, confirm_season

SHEET = """\
Zaxo league {year}
Place;Name;1;2;3;4;Total
1.;Dieter Voß;26;30;-4;28;80
2.;Agathe Brandt;30;-6;24;22;70
3.;Greta Möller;-2;28;;30;56
4.;Wilhelm Auer;28;-8;30;-4;46
5.;Jakob Stein;-4;24;26;-10;36
6.;Carla Nowak;;30;-6;-2;22
7.;Mira Engel;22;-4;-8;;10
8.;Bruno Keßler;-6;-10;28;-6;6
9.;Käthe Wolf;-8;;-2;14;4
10.;Fritz Lohse;-10;-2;;-4;-16
11.;Elif Demir;-4;-6;-4;-8;-22
12.;Hannes Roth;-12;-8;-6;-2;-28
"""


def import_last_season(club: Club) -> Series:
    sheet = SHEET.format(year=timezone.now().year - 1)
    sent = begin_season_import(club=club, data=sheet.encode(), series_name="Zaxo league")
    return confirm_season(sent=sent, digest=preview_of(sent).digest, answers={}).series
