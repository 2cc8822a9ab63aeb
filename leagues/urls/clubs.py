from django.urls import path

from leagues.views import (
    announcements,
    clubs,
    join_requests,
    joining,
    members,
    player,
    rankings,
    rosters,
    vacations,
)

CLUB = "clubs/<uuid:club_id>"
MEMBER = f"{CLUB}/members/<int:member_id>"
JOIN_REQUEST = f"{CLUB}/requests/<int:request_id>"
ANNOUNCEMENT = f"{CLUB}/announcements/<int:announcement_id>"

urlpatterns = [
    path("clubs/", clubs.club_list, name="clubs"),
    path("clubs/new/", clubs.new_club, name="new_club"),
    path(f"{CLUB}/", clubs.club, name="club"),
    path(f"{CLUB}/settings/", clubs.settings, name="club_settings"),
    path(f"{CLUB}/new-invitation/", clubs.replace_invitation, name="replace_invitation"),
    path(f"{CLUB}/leave/", clubs.leave, name="leave_club"),
    path(f"{CLUB}/join/", join_requests.ask, name="ask_to_join"),
    path(f"{CLUB}/join/withdraw/", join_requests.withdraw, name="withdraw_request"),
    path(f"{JOIN_REQUEST}/accept/", join_requests.accept, name="accept_request"),
    path(f"{JOIN_REQUEST}/decline/", join_requests.decline, name="decline_request"),
    path(f"{CLUB}/announcements/", announcements.announcement_list, name="announcements"),
    path(f"{CLUB}/announcements/new/", announcements.write, name="announce"),
    path(f"{ANNOUNCEMENT}/correct/", announcements.write, name="correct_announcement"),
    path(f"{ANNOUNCEMENT}/pin/", announcements.pin, name="pin_announcement"),
    path(f"{ANNOUNCEMENT}/withdraw/", announcements.withdraw, name="withdraw_announcement"),
    path(f"{CLUB}/members/", members.member_list, name="members"),
    path(f"{CLUB}/members/links/", members.link_sheet, name="link_sheet"),
    path(f"{MEMBER}/", members.member, name="member"),
    path(f"{MEMBER}/remove/", members.remove, name="remove_member"),
    path(f"{MEMBER}/readmit/", members.readmit, name="readmit_member"),
    path(f"{MEMBER}/appoint/", members.set_organiser, {"is_organiser": True}, name="appoint"),
    path(f"{MEMBER}/relieve/", members.set_organiser, {"is_organiser": False}, name="relieve"),
    path(f"{MEMBER}/arbiter/", members.set_arbiter, {"is_arbiter": True}, name="appoint_arbiter"),
    path(
        f"{MEMBER}/no-arbiter/", members.set_arbiter, {"is_arbiter": False}, name="relieve_arbiter"
    ),
    path(f"{MEMBER}/new-link/", members.replace_link, name="replace_link"),
    path(f"{MEMBER}/mail-link/", members.mail_link, name="mail_link"),
    path(f"{MEMBER}/vacation/", vacations.member_vacation, name="member_vacation"),
    path(f"{MEMBER}/vacation/<int:vacation_id>/end/", vacations.end, name="end_member_vacation"),
    path(f"{MEMBER}/merge/", members.choose_duplicate, name="choose_duplicate"),
    path(f"{MEMBER}/merge/<int:duplicate_id>/", members.merge, name="merge_members"),
    path("invitation/<slug:token>/", joining.invitation, name="invitation"),
    path("me/<slug:token>/", joining.personal_link, name="personal_link"),
    path(f"{CLUB}/roster/", rosters.roster, name="roster"),
    path(f"{CLUB}/roster/<uuid:import_id>/", rosters.preview, name="roster_preview"),
    path("rankings/", rankings.ranking, name="ranking"),
    path("rankings/listing/", rankings.choose_listing, name="choose_listing"),
    path("rankings/<slug:game>/", rankings.ranking, name="ranking"),
    path("players/<uuid:public_id>/", player.player, name="player"),
    path(
        "players/<uuid:public_id>/against/<uuid:against_id>/", player.player, name="player_against"
    ),
]
