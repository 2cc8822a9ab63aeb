"""Mail about a dispute, queued in the transaction that causes it."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet

from accounts.mail import Letter, queue_mails
from accounts.mail.readers import confirmed_address
from accounts.models import MailKind, User
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors.access import arbiters_of, needs_an_arbiter
from leagues.mail.readers import signing_in
from leagues.models import Member
from leagues.selectors.clubs import language_of


def tell_of_dispute(dispute: Dispute, *, by: User | None) -> None:
    _tell(dispute, "raised", [party for party in _parties(dispute) if party != by])
    ask_to_hear(dispute, arbiters_of(dispute))
    if not needs_an_arbiter(dispute):
        return
    organisers = Member.objects.filter(club=dispute.club_id, is_organiser=True).values("user")
    in_charge = Q(pk__in=organisers) if dispute.club_id else Q(is_superuser=True)
    _tell(dispute, "hand_on", User.objects.filter(in_charge))


def ask_to_hear(dispute: Dispute, arbiters: Iterable[User]) -> None:
    _tell(dispute, "hear", arbiters)


def tell_of_ruling(ruling: Ruling) -> None:
    facts = {
        "pk": ruling.pk,
        "kind": ruling.kind,
        "params": ruling.particulars,
        "reason": ruling.reason,
        "arbiter": ruling.arbiter.name,
        "reverses": ruling.reverses_id is not None,
    }
    _tell(ruling.dispute, "ruled", _parties(ruling.dispute), ruling=facts)


def _parties(dispute: Dispute) -> QuerySet[User]:
    seated = dispute.match.seats.exclude(player=None).values("player")
    return User.objects.filter(Q(pk__in=dispute.parties.all()) | Q(pk__in=seated))


def _tell(
    dispute: Dispute, news: str, readers: Iterable[User], ruling: dict[str, Any] | None = None
) -> None:
    readers = [reader for reader in readers if reader.is_active]
    in_club = Member.objects.filter(club=dispute.club_id, user__in=readers).select_related("user")
    members = {member.user_id: member for member in in_club}
    path = dispute.get_absolute_url()
    language = language_of(dispute.club) if dispute.club else ""
    letters = []
    for reader in readers:
        member = members.get(reader.pk)
        context = {
            "news": news,
            "author": dispute.author,
            "is_appeal": dispute.appeal_of_id is not None,
            "occasion": dispute.match.occasion,
            "ruling": ruling,
            "is_guest": reader.is_guest,
            "path": path,
        } | (signing_in(member, path) if member else {})
        key = f"dispute:{dispute.pk}:{news}:{ruling['pk'] if ruling else ''}:{reader.pk}"
        address = member.address if member else confirmed_address(reader)
        letter = Letter(address, "dispute", context, key, reader)
        letters.append(letter._replace(kind=MailKind.RULING, language=language))
    queue_mails(letters)
