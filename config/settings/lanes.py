"""Which views wait in which of the server's queues. All others share the lane `pages`."""

REQUEST_LANES = {
    # What a running clock waits for. While these two fall behind, clocks get the time back.
    "moves": ["games:play", "games:ready", "games:open_turn", "api:act", "api:open_turn"],
    "tables": ["games:table", "games:banner", "api:read_match"],
    # Whatever can compute for a second or more.
    "heavy": [
        "accounts:export",
        "admin:backup",
        "leagues:calendar",
        "leagues:chart",
        "leagues:draw",
        "leagues:link_sheet",
        "leagues:member_calendar",
        "leagues:print_sheets",
        "leagues:publish",
        "leagues:roster",
        "leagues:roster_preview",
        "leagues:standings_csv",
        "leagues:standings_xlsx",
    ],
}
