"""API tokens: making one, and finding whose it is."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables

from accounts.models import ApiToken, Receipt, User
from accounts.presence import note_presence

#: Lets people and secret scanners recognise a token that has strayed.
PREFIX = "stammtisch_"
MAX_TOKENS = 50
#: A token's last use is only this exact, so that a request need not write.
USE_PRECISION = timedelta(minutes=5)


@sensitive_variables("secret", "form_key")
@transaction.atomic
def make_token(*, user: User, name: str, form_key: str = "") -> str:
    """Return the secret, which is not stored. Raises ValidationError.

    For a few minutes, the same `form_key` gives the same secret, since a browser that posts twice
    shows only the second answer.
    """
    form_key, now = form_key or secrets.token_hex(32), timezone.now()
    # The lock keeps two requests from both taking the last place, or the same name.
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.is_guest or not user.can_take_part:
        raise ValidationError(_("Only an active account can have tokens."))
    if namesake := user.api_tokens.filter(name=name).first():
        secret = _secret(form_key, user, name, namesake.created_at)
        if namesake.digest == _digest(secret) and now - namesake.created_at < Receipt.LASTS:
            return secret
        raise ValidationError(_("There is already a token of that name."))
    if user.api_tokens.count() >= MAX_TOKENS:
        raise ValidationError(
            _("An account can have %(limit)s tokens. Revoke one first.") % {"limit": MAX_TOKENS}
        )
    secret = _secret(form_key, user, name, now)
    user.api_tokens.create(name=name, digest=_digest(secret), created_at=now)
    return secret


@sensitive_variables("secret")
def token_user(secret: str) -> User | None:
    """The active user whose token this is. Asking counts as a use."""
    tokens = ApiToken.objects.filter(digest=_digest(secret), user__is_active=True, is_ended=False)
    token = tokens.select_related("user").first()
    if token is None:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > USE_PRECISION:
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    note_presence(token.user)
    return token.user


@sensitive_variables("secret")
def ended_token_user(secret: str) -> User | None:
    """Whose suspension has ended this token."""
    ended = ApiToken.objects.filter(digest=_digest(secret), is_ended=True)
    return User.objects.filter(api_tokens__in=ended).first()


def _secret(form_key: str, user: User, name: str, made_at: datetime) -> str:
    """With the time in it, a token that was revoked never comes back."""
    facts = (form_key, user.pk, name, made_at.timestamp())
    return PREFIX + salted_hmac("accounts.tokens", repr(facts), algorithm="sha256").hexdigest()


def _digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow, salted hash would only slow each request.
    return hashlib.sha256(secret.encode()).hexdigest()
