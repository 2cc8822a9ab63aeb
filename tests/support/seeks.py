from games.services.matches import Terms
from games.services.seeks import seek_matches

USUAL = {"agreed_rounds": 1, "clock_kind": "correspondence", "turn_seconds": 86400}


def seek(player, *, game="zaxo", players=2, matches=3, **terms):
    terms = Terms(game=game, **USUAL | terms)
    return seek_matches(player=player, terms=terms, players=players, matches=matches)
