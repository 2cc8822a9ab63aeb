"""Which views wait in which of the server's queues. All others share the lane `pages`."""

REQUEST_LANES = {
    # What a running clock waits for. While these two fall behind, clocks get the time back.
    "moves": ["games:play", "games:open_turn", "api:act", "api:open_turn"],
    # One queue for all that follows a draw, so that a room is seated before it says ready.
    "tables": [
        "api:read_match",
        "games:banner",
        "games:chat",
        "games:ready",
        "games:table",
        "leagues:matchday",
    ],
    # A room that is checking in must not keep its organiser from starting the evening.
    "desk": ["leagues:draw", "leagues:matchday_desk", "leagues:publish", "leagues:tick"],
    # Whatever can compute for a second or more.
    "heavy": [
        "accounts:export",
        "admin:backup",
        "leagues:calendar",
        "leagues:chart",
        "leagues:import_season",
        "leagues:link_sheet",
        "leagues:member_calendar",
        "leagues:print_sheets",
        "leagues:roster",
        "leagues:roster_preview",
        "leagues:season_preview",
        "leagues:standings_csv",
        "leagues:standings_xlsx",
        "leagues:undo_season",
    ],
}
