"""Personal links, by which members take part without ever signing up."""

from hashlib import sha256

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.guests import new_guest
from accounts.mail import queue_mail
from accounts.mail.preferences import is_wanted
from accounts.models import Mail, MailKind, User, new_token
from core.refusals import Conflict
from leagues.models import Member
from leagues.selectors.clubs import language_of, personal_path
from leagues.services.members import check_none_is_suspended, check_not_club_made, locked_member
from leagues.services.merging import move_membership


def replace_link(*, member: Member) -> None:
    """Move the membership to a new guest, so that whoever was signed in as the member loses it."""
    with locked_member(member) as member:
        if member.is_organiser:
            raise Conflict(_("An organiser signs in with an account, and has no personal link."))
        if member.left_at:
            raise Conflict(_("%(name)s is not a member of this club.") % {"name": member})
        guest = new_guest(member.name)
        guest.save()
        move_membership(member=member, user=guest, link=new_token())


def claim_link(*, member: Member, user: User) -> None:
    """The user says that the link is theirs, and it stops working."""
    token = member.link
    with locked_member(member) as member:
        if not member.has_personal_link or member.link != token:
            raise Conflict(_("This link no longer works."))
        check_not_club_made(user)
        move_membership(member=member, user=user)


def mail_link(*, member: Member) -> None:
    """The same link goes to the same address at most once in an hour of the clock."""
    if not member.has_personal_link:
        raise Conflict(_("%(name)s has no personal link.") % {"name": member})
    check_none_is_suspended(member)
    if not member.email:
        raise Conflict(_("%(name)s has no e-mail address.") % {"name": member})
    if not (settings.EMAIL_URL and settings.SHARE_URL):
        raise Conflict(_("This site is not set up to send mail. Copy or print the link instead."))
    if not is_wanted(address=member.email, kind=MailKind.CLUB):
        raise Conflict(
            _("%(name)s has turned off mail from clubs. Copy or print the link instead.")
            % {"name": member}
        )
    url = settings.SHARE_URL + personal_path(member)
    digest = sha256(f"{member.link} {member.email}".encode()).hexdigest()
    key = f"link:{digest}:{timezone.now():%Y%m%d%H}"
    if Mail.objects.filter(key=key).exists():
        raise Conflict(
            _("This link was mailed to %(to)s less than an hour ago. Copy or print it instead.")
            % {"to": member.email}
        )
    queue_mail(
        to=member.email,
        template="personal_link",
        context={"name": member.name, "club": member.club.name, "url": url},
        key=key,
        user=member.user,
        kind=MailKind.CLUB,
        language=language_of(member.club),
    )
