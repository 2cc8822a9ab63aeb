"""Private guesses. They change nothing in a match, so they take no lock and wake no page."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict
from games.models import Match, Seat
from games.selectors.history import states_of
from games.selectors.sight import sight_of
from games.selectors.table import VisibleTable


def set_guess(*, seat: Seat, round_key: str, version: int, place: str, value: int | None) -> None:
    """Put a guess on the piece that lay on `place` at that version, or with None take it off."""
    match = Match.objects.select_related("current_round").get(pk=seat.match_id)
    table = VisibleTable(match, seat.player)
    if match.round is None or table.recall is None or not table.recall.guess_values:
        raise Conflict(_("There is nothing to guess at in this match now."))
    if round_key != table.round_key:
        raise Conflict(_("The board has changed. Pick the piece again."))
    if value is not None and value not in table.recall.guess_values:
        raise ActionRefused(_("That guess is not one of those offered."))

    shown = [move for move in sight_of(match, seat.position).moves if move.version < version]
    piece = match.rules.follow_pieces(states_of(match.round, shown)).get(place)
    if piece is None:
        raise ActionRefused(_("A guess needs a piece to lie on."))
    if value is None:
        match.round.guesses.filter(player=seat.player, piece=piece).delete()
    else:
        match.round.guesses.update_or_create(
            player=seat.player, piece=piece, defaults={"value": value}
        )


def hand_over_guesses(*, giver: User, taker: User, among: QuerySet[Match]) -> None:
    """The two are one person, so guesses follow a seat, unless the taker has made their own."""
    guesses = giver.guesses.filter(round__match__in=among.exclude(seats__player=giver))
    guesses.exclude(round__guesses__player=taker).update(player=taker)
