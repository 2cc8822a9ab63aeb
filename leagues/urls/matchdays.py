from django.urls import URLPattern, URLResolver, include, path

from leagues.views import (
    matchday,
    matchday_desk,
    matchday_paper,
    matchday_people,
    matchday_tables,
    matchday_venue,
)

desk = [
    path("", matchday_desk.desk, name="matchday_desk"),
    path("venue/", matchday_desk.venue, name="matchday_venue"),
    path("name-venue/", matchday_venue.name_venue, name="name_venue"),
    path("draw/", matchday_desk.draw, name="draw"),
    path("swap/", matchday_desk.swap, name="swap"),
    path("publish/", matchday_desk.publish, name="publish"),
    path("take-back/", matchday_desk.take_back, name="take_back"),
    path("tick/", matchday_people.tick, name="tick"),
    path("tick-all/", matchday_people.tick_all, name="tick_all"),
    path("walk-in/", matchday_people.walk_in, name="walk_in"),
    path("substitute/", matchday_people.substitute, name="substitute"),
    path("substitute/remove/", matchday_people.remove_substitute, name="remove_substitute"),
    path("pause/", matchday_tables.pause, name="pause"),
    path("resume/", matchday_tables.resume, name="resume"),
    path("add-time/", matchday_tables.add_time, name="add_time"),
    path("table-venue/", matchday_tables.venue, name="table_venue"),
    path("let-stand/", matchday_tables.let_stand, name="let_stand"),
    path("tables/<int:table_id>/", matchday_tables.table, name="table_desk"),
    path("tables/<int:table_id>/scores/", matchday_paper.scores, name="scores"),
    path("seating/", matchday_paper.seating, name="print_seating"),
    path("sheets/", matchday_paper.sheets, name="print_sheets"),
]

pages: list[URLPattern | URLResolver] = [
    path("", matchday.matchday, name="matchday"),
    path("check-in/", matchday.check_in, name="check_in"),
    path("excuse/", matchday.excuse, name="excuse"),
    path("desk/", include(desk)),
]

urlpatterns = [path("leagues/<uuid:league_id>/matchdays/<int:number>/", include(pages))]
