"""What players do: raise a dispute, answer one, and appeal. And naming somebody to hear it."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict, LimitReached
from games.models import Event, Match, Message, Move, Seat
from leagues.disputes import limits
from leagues.disputes.models import Dispute, Statement
from leagues.disputes.notices import ask_to_hear, tell_of_dispute
from leagues.disputes.selectors.access import candidates_for, may_name_an_arbiter
from leagues.disputes.services.locking import locked_case, log
from leagues.models import Club


def last_moment_to_raise(match: Match) -> datetime | None:
    return match.finished_at + limits.RAISE_WITHIN if match.finished_at else None


def raise_dispute(
    *,
    seat: Seat,
    kind: Dispute.Kind,
    text: str,
    move: Move | None = None,
    message: Message | None = None,
) -> Dispute:
    """Without a move or a message, it is about the result. Sent twice, it exists once."""
    with locked_case(seat.match_id):
        match = Match.objects.get(pk=seat.match_id)
        about = {"kind": kind, "text": text, "move": move, "message": message}
        if twin := seat.disputes.filter(is_open=True, **about).first():
            return twin
        if match.current_round_id is None and not match.is_on_paper and message is None:
            raise Conflict(_("Nothing has been played in this match, so there is no dispute."))
        if (last := last_moment_to_raise(match)) and timezone.now() > last:
            raise Conflict(
                _("A dispute has to be raised within %(days)s days of the match’s end.")
                % {"days": limits.RAISE_WITHIN.days}
            )
        if move and move.match_id != match.id:
            raise ActionRefused(_("That move is from another match."))
        if message and message.match_id != match.id:
            raise ActionRefused(_("That message is from another match."))
        if seat.disputes.filter(appeal_of=None).count() >= limits.MAX_DISPUTES_A_SEAT:
            raise LimitReached(
                _("A player can raise at most %(limit)s disputes in one match.")
                % {"limit": limits.MAX_DISPUTES_A_SEAT}
            )
        club = Club.objects.filter(leagues__matchdays__tables__match=match).first()
        return _open(Dispute(match=match, club=club, seat=seat, **about), seat.player)


def answer(*, dispute: Dispute, seat: Seat, text: str, by: User | None = None) -> Statement:
    """`by` is who speaks, if they no longer hold the seat."""
    with locked_case(dispute.match_id):
        own = dispute.statements.filter(seat=seat)
        if twin := own.filter(text=text).first():
            return twin
        if not Dispute.objects.filter(pk=dispute.pk, is_open=True).exists():
            raise Conflict(_("This dispute has been ruled on, and takes no more statements."))
        if own.count() >= limits.MAX_STATEMENTS_A_SEAT:
            raise LimitReached(
                _("A player can make at most %(limit)s statements in one dispute.")
                % {"limit": limits.MAX_STATEMENTS_A_SEAT}
            )
        return dispute.statements.create(seat=seat, author=str(by or seat), text=text)


def last_moment_to_appeal(dispute: Dispute) -> datetime | None:
    """None if there is no ruling to appeal against, or the one appeal has been made."""
    latest = dispute.rulings.last()
    if latest is None or dispute.is_open or _is_appealed(dispute):
        return None
    return latest.at + limits.APPEAL_WITHIN


def check_appeal(dispute: Dispute) -> None:
    if _is_appealed(dispute):
        raise Conflict(_("A ruling can be appealed only once."))
    last = last_moment_to_appeal(dispute)
    if last is None:
        raise Conflict(_("There is no ruling to appeal against yet."))
    if timezone.now() > last:
        raise Conflict(
            _("An appeal has to be made within %(days)s days of the ruling.")
            % {"days": limits.APPEAL_WITHIN.days}
        )


def appeal(*, dispute: Dispute, seat: Seat, text: str, by: User | None = None) -> Dispute:
    """Put the dispute before somebody who has not ruled on it."""
    with locked_case(dispute.match_id):
        first = Dispute.objects.get(pk=dispute.pk)
        if twin := seat.disputes.filter(appeal_of=first, text=text).first():
            return twin
        check_appeal(first)
        about = {
            name: getattr(first, name) for name in ("match", "club", "kind", "move", "message")
        }
        return _open(Dispute(appeal_of=first, seat=seat, text=text, **about), by or seat.player)


def name_arbiter(*, dispute: Dispute, by: User, arbiter: User) -> None:
    with locked_case(dispute.match_id):
        dispute = Dispute.objects.get(pk=dispute.pk)
        if not may_name_an_arbiter(by, dispute):
            raise Conflict(_("It is not for you to name who hears this dispute."))
        if not candidates_for(dispute).filter(pk=arbiter.pk).exists():
            raise Conflict(_("Name a member who has no part in this dispute."))
        dispute.named_arbiter = arbiter
        dispute.save(update_fields=["named_arbiter"])
        ask_to_hear(dispute, [arbiter])


def _is_appealed(dispute: Dispute) -> bool:
    return dispute.appeal_of_id is not None or Dispute.objects.filter(appeal_of=dispute).exists()


def _open(dispute: Dispute, by: User | None) -> Dispute:
    dispute.author = str(by or dispute.seat)
    dispute.save()
    dispute.parties.set(User.objects.filter(seats__match=dispute.match))
    if dispute.appeal_of:
        dispute.parties.add(*dispute.appeal_of.parties.all())
    if dispute.message:
        dispute.parties.add(dispute.message.author)
    log(
        dispute.match_id,
        Event.Kind.DISPUTED,
        dispute.seat,
        dispute=str(dispute.id),
        appeal=dispute.appeal_of_id is not None,
    )
    tell_of_dispute(dispute, by=by)
    return dispute
