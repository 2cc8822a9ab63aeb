from django.urls import include, path

from games.views import (
    agreements,
    banner,
    chat,
    guesses,
    home,
    invitations,
    lessons,
    new,
    pages,
    replay,
    seating,
    table,
    vacation,
)

app_name = "games"

match_patterns = [
    path("", table.table, name="table"),
    path("play/", table.play, name="play"),
    path("ready/", table.ready, name="ready"),
    path("open/", table.open_turn, name="open_turn"),
    path("propose/", agreements.propose, name="propose"),
    path("answer/", agreements.answer, name="answer"),
    path("resign/", table.resign, name="resign"),
    path("guess/", guesses.guess, name="guess"),
    path("chat/", chat.chat, name="chat"),
    path("chat/say/", chat.send, name="say"),
    path("seats/<int:position>/mute/", chat.mute, {"muted": True}, name="mute"),
    path("seats/<int:position>/unmute/", chat.mute, {"muted": False}, name="unmute"),
    path("join/", seating.join, name="join"),
    path("leave/", seating.leave, name="leave"),
    path("seats/<int:position>/bot/", seating.seat_bot, name="seat_bot"),
    path("seats/<int:position>/open/", seating.open_seat, name="open_seat"),
    path("seats/<int:position>/invite/", invitations.invite, name="invite"),
    path("seats/<int:position>/withdraw/", invitations.withdraw, name="withdraw_invitation"),
    path("decline/", invitations.decline, name="decline_invitation"),
    path("call-off/", seating.call_off, name="call_off"),
    path("rematch/", seating.rematch, name="rematch"),
    path("rounds/<int:number>/", replay.replay, name="replay"),
    path("rounds/<int:number>/deals/<int:deal>/", replay.replay, name="replay"),
    path("record/", replay.record, name="record"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("next/", home.next_match, name="next"),
    path("banner/", banner.banner, name="banner"),
    path("lobby/", pages.lobby, name="lobby"),
    path("vacation/", vacation.vacation, name="vacation"),
    path("vacation/<int:vacation_id>/end/", vacation.end, name="end_vacation"),
    path("rules/", pages.rules, name="rules"),
    path("rules/<slug:game>/", pages.rules, name="rules"),
    path("lessons/<slug:game>/", lessons.lesson, name="lesson"),
    path("lessons/<slug:game>/<int:number>/", lessons.lesson, name="lesson"),
    path("new/", new.new_match, name="new"),
    path("new/<slug:game>/", new.new_match, name="new"),
    path("new/<slug:game>/bot/", new.play_a_bot, name="play_a_bot"),
    path("matches/<uuid:match_id>/", include(match_patterns)),
]
