"""Who may sign up and who may play, under the site's settings."""

from uuid import UUID

from django.conf import settings
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from core.models import Signup, SiteSettings
from core.refusals import ActionRefused
from core.site import current_site


class AccountNeeded(ActionRefused):
    """The site's settings let no guests play."""


def may_sign_up(request: HttpRequest) -> bool:
    """Without the site's own invitation. A club's counts on its page, and on the way back to it."""
    signup = current_site().signup
    if signup != Signup.INVITED:
        return signup == Signup.ANYBODY
    if request.user.is_authenticated and _is_in_a_club(request.user):
        return True
    onward = request.POST.get(REDIRECT_FIELD_NAME) or request.GET.get(REDIRECT_FIELD_NAME, "")
    return any(map(import_string(settings.IS_CLUB_INVITATION), [request.path, onward]))


def is_invitation(token: UUID) -> bool:
    """Read afresh, so that a link which has been replaced is dead at once."""
    return SiteSettings.objects.filter(invitation=token).exclude(signup=Signup.NOBODY).exists()


def may_play(user: User | None) -> bool:
    """Whether they may start something new. None is a stranger, who would become a guest."""
    if user and not user.is_guest:
        return True
    return current_site().guests_may_play or (user is not None and _is_in_a_club(user))


def barred_guests() -> QuerySet[User]:
    """Those for whom `may_play` does not hold."""
    if current_site().guests_may_play:
        return User.objects.none()
    members = import_string(settings.CLUB_MEMBERS)()
    return User.objects.filter(is_guest=True).exclude(pk__in=members.values("user"))


def check_may_play(user: User | None) -> None:
    if not may_play(user):
        raise AccountNeeded(_("On this site, you need an account to play."))


def _is_in_a_club(user: User) -> bool:
    return bool(import_string(settings.CLUB_MEMBERS)().filter(user=user).exists())
