"""What organisers are told of a request to join, and the asker of their answer."""

from django.utils.translation import gettext as _

from accounts.mail.readers import Reader, confirmed_address
from accounts.models import MailKind, Notice
from accounts.notices import Message, notice_kind
from leagues.models import Club
from leagues.notices.readers import club_reader, member_told
from leagues.selectors.join_requests import requests_to_answer, so_many_ask


@notice_kind(
    "join_request", choice=MailKind.CLUB, reader=club_reader, several=so_many_ask, waits=True
)
def _asked(notice: Notice) -> Message | None:
    """The message stays on the site, so that no stranger can have their words mailed."""
    asked = requests_to_answer(notice.user).filter(pk=notice.params["request"]).first()
    if asked is None:
        return None
    names = {"name": asked.user.name, "club": asked.club}
    return Message(so_many_ask(1), _("%(name)s would like to join %(club)s.") % names)


@notice_kind("join_accepted", choice=MailKind.CLUB, reader=club_reader, is_news=True)
def _accepted(notice: Notice) -> Message | None:
    if (member := member_told(notice)) is None:
        return None
    return Message(
        _("You are now a member of %(club)s") % {"club": member.club},
        _("Your request was accepted. You can now enter the club’s leagues."),
    )


def _own_address(notice: Notice) -> Reader:
    return Reader(confirmed_address(notice.user), notice.path)


@notice_kind("join_declined", choice=MailKind.CLUB, reader=_own_address, is_news=True)
def _declined(notice: Notice) -> Message | None:
    if member_told(notice):
        return None
    if club := Club.objects.filter(pk=notice.params["club"], is_public=True).first():
        text = _("%(club)s has declined your request.") % {"club": club}
    else:
        text = _("The club that you asked is now private, and takes members only by invitation.")
    return Message(_("Your request to join"), text)
