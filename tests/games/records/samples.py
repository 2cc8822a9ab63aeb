from games.zaxo.rules.tiles import STANDARD_SET

# With the tiles dealt in order, seat 1 closes a line with a two-tile finish.
WON = [
    {"seat": 0, "action": "RRYBBY@0,0"},
    {"seat": 1, "action": "RYGRGY@1,0"},
    {"seat": 0, "action": "RBBGRG@0,1"},
    {"seat": 1, "action": "BYBRYR@1,1 BYRRBY@2,0"},
]


def zaxo_round(actions=WON, **changes):
    return {"first": 0, "deal": list(STANDARD_SET), "actions": actions, **changes}


def zaxo_record(*rounds, **changes):
    record = {"format": 1, "game": "zaxo", "players": ["Jörg", "South"], "rounds": list(rounds)}
    return record | changes
