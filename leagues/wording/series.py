"""Why an unattended series waits, alike on its pages and in a notice."""

from django.utils.translation import gettext as _


def why_it_waits(waits_for: str) -> str:
    return {
        "dispute": _("A dispute is open. The next season starts only once it is ruled on."),
        "replay": _("A match goes on after a ruling. The next season starts only once it is over."),
        "draw": _(
            "The season cannot end until an organiser draws, moves or cancels a matchday "
            "whose date has passed."
        ),
        "entrants": _("Too few have entered for the next season. It starts once there are enough."),
        "limit": _(
            "No season can follow, since the club has as many leagues, "
            "or the series as many seasons, as it may have."
        ),
    }[waits_for]
