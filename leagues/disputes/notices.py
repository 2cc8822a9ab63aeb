"""Notices about a dispute, to its parties and to those who are to hear it."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.mail.readers import Reader, confirmed_address
from accounts.models import MailKind, Notice, User
from accounts.names import shown_name
from accounts.notices import Message, notice_kind, notify
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors.access import arbiters_of, may_name_an_arbiter, needs_an_arbiter
from leagues.disputes.wording import ruling_in_words
from leagues.models import Member
from leagues.notices.readers import reader_for
from leagues.wording.occasions import translate_occasion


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
    _tell(ruling.dispute, "ruled", _parties(ruling.dispute), ruling=ruling.pk)


def _parties(dispute: Dispute) -> QuerySet[User]:
    seated = dispute.match.seats.exclude(player=None).values("player")
    return User.objects.filter(Q(pk__in=dispute.parties.all()) | Q(pk__in=seated))


def _tell(dispute: Dispute, news: str, readers: Iterable[User], ruling: int | None = None) -> None:
    notify(
        Notice(
            key=f"dispute:{dispute.pk}:{news}:{ruling or ''}:{reader.pk}",
            user=reader,
            kind="ruling" if ruling else "dispute",
            params={"dispute": str(dispute.pk), "news": news, "ruling": ruling},
            path=dispute.get_absolute_url(),
        )
        for reader in readers
    )


def _reader(notice: Notice) -> Reader:
    club = Dispute.objects.filter(pk=notice.params["dispute"]).values("club")
    if member := Member.objects.filter(club__in=club, user=notice.user_id).first():
        return reader_for(member, notice.path)
    return Reader(confirmed_address(notice.user), notice.path)


@notice_kind("dispute", choice=MailKind.RULING, reader=_reader)
def _dispute(notice: Notice) -> Message | None:
    dispute = Dispute.objects.filter(pk=notice.params["dispute"], is_open=True).first()
    if dispute is None:
        return None
    if dispute.appeal_of_id:
        title = _("A ruling on your match is appealed")
        cause = _("%(author)s has appealed against a ruling.")
    else:
        title, cause = _("Your match is disputed"), _("%(author)s has raised a dispute.")
    request = _("You can read it and answer until an arbiter has ruled.")
    if notice.params["news"] == "hand_on":
        if not (needs_an_arbiter(dispute) and may_name_an_arbiter(notice.user, dispute)):
            return None
        title = _("Name somebody to hear a dispute")
        request = _("Everybody in office has a part in it. Please name somebody who has none.")
    elif notice.params["news"] == "hear":
        if notice.user not in [dispute.named_arbiter, *arbiters_of(dispute)]:
            return None
        title, request = _("A dispute waits for you to hear it"), _("You are asked to hear it.")
        if notice.user.is_guest:
            request = _("You are asked to hear it. Its page shows you how to sign up for that.")
    return _about(dispute, title, cause % {"author": shown_name(dispute.author)}, request)


@notice_kind("ruling", choice=MailKind.RULING, reader=_reader, is_news=True)
def _ruling(notice: Notice) -> Message | None:
    if (ruling := Ruling.objects.filter(pk=notice.params["ruling"]).first()) is None:
        return None
    who = (
        _("%(name)s has reversed this ruling:") if ruling.reverses_id else _("%(name)s has ruled:")
    )
    said = f"{who % {'name': ruling.arbiter}} {ruling_in_words(ruling.kind, ruling.particulars)}"
    return _about(ruling.dispute, _("A ruling on your match"), said, ruling.reason)


def _about(dispute: Dispute, title: str, *lines: str) -> Message:
    if occasion := dispute.match.occasion:
        title = f"{translate_occasion(occasion)}: {title}"
    return Message(title, "\n".join(lines), topic=f"dispute:{dispute.pk}")
