"""Blocks, which end invitations, pairing, joining and chat between two people."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block, User
from core.refusals import ActionRefused, LimitReached

MAX_BLOCKS = 500


def kept_apart_from(user: User) -> QuerySet[User]:
    """Those whom the user has blocked, and those who have blocked the user."""
    blocked = Block.objects.filter(blocker=user).values("blocked")
    blockers = Block.objects.filter(blocked=user).values("blocker")
    return User.objects.filter(Q(pk__in=blocked) | Q(pk__in=blockers))


@transaction.atomic
def block(*, blocker: User, blocked: User) -> None:
    # Pairing takes this lock too, so no match of theirs starts once this has returned.
    User.objects.select_for_update(no_key=True).get(pk=blocker.pk)
    if blocker == blocked:
        raise ActionRefused(_("You cannot block yourself."))
    if blocker.blocks.exclude(blocked=blocked).count() >= MAX_BLOCKS:
        raise LimitReached(_("You can block at most %(limit)s players.") % {"limit": MAX_BLOCKS})
    blocker.blocks.get_or_create(blocked=blocked)


def hand_over_blocks(*, giver: User, taker: User) -> None:
    """Signing in sheds no block, made or suffered."""
    rows = Block.objects.filter(Q(blocker=giver) | Q(blocked=giver))
    pairs = [
        [taker.pk if each == giver.pk else each for each in pair]
        for pair in rows.values_list("blocker", "blocked")
    ]
    copies = [Block(blocker_id=one, blocked_id=other) for one, other in pairs if one != other]
    Block.objects.bulk_create(copies, ignore_conflicts=True)
