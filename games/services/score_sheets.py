"""Scores of a match that was played in person."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from core.input_errors import InputError
from core.refusals import ActionRefused, Conflict
from games.models import Event, Match
from games.selectors.results import is_annulled, round_scores
from games.services import progress
from games.services.locking import locked_match


def enter_scores(*, match_id: UUID, rounds: Sequence[Sequence[int]]) -> None:
    """Store the whole score sheet so far. A correction is a newer sheet, and the old one stays.

    The match ends with its last agreed round, and once it has ended it stays so.
    """
    with locked_match(match_id) as locked:
        match, sheet = locked.match, [list(scores) for scores in rounds]
        _check_sheet(match, sheet)
        if sheet == round_scores(match):
            return
        locked.log(Event.Kind.SCORES, rounds=sheet)
        if match.status == Match.Status.FINISHED:
            match.was_called_off = not sheet or is_annulled(match)
        elif len(sheet) == match.agreed_rounds:
            progress.finish(locked)
            return
        progress.store_results(locked)


def _check_sheet(match: Match, sheet: list[list[int]]) -> None:
    if not match.is_on_paper:
        raise Conflict(_("Only a match that is played in person takes scores by hand."))
    if len(sheet) > match.agreed_rounds or any(len(scores) != match.players for scores in sheet):
        raise ActionRefused(
            _("The sheet needs one score for each seat, in the agreed rounds only.")
        )
    for number, scores in enumerate(sheet, start=1):
        try:
            match.rules.check_scores(scores)
        except InputError as error:
            cause = {"number": number, "cause": error.translated(_)}
            raise ActionRefused(_("Round %(number)s: %(cause)s") % cause) from None
