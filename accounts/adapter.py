"""Where allauth's behaviour differs on this site."""

from datetime import timedelta
from typing import Any, cast
from uuid import uuid4

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone, translation

from accounts import password_login
from accounts.admission import may_sign_up
from accounts.email_login import owner_of, why_no_link
from accounts.guests import current_guest
from accounts.mail import queue_mail
from accounts.models import User
from accounts.signals import guest_merged
from accounts.turning_away import check_not_suspended


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return may_sign_up(request)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> AbstractBaseUser | None:
        password = credentials["password"]
        for username in password_login.usernames_for(credentials["username"]):
            if user := super().authenticate(request, username=username, password=password):
                return user
        return None

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        """allauth would count anew for each Host header, which the client chooses."""
        if not password_login.may_try(request, credentials["username"]):
            raise self.validation_error("too_many_login_attempts")

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        password_login.count_failure(request, credentials["username"])

    def pre_login(
        self, request: HttpRequest, user: AbstractBaseUser, **kwargs: Any
    ) -> HttpResponse | None:
        check_not_suspended(cast(User, user))
        return super().pre_login(request, user, **kwargs)

    def login(self, request: HttpRequest, user: AbstractBaseUser) -> None:
        # Merge first: if a receiver fails, the guest keeps their session and all that they hold.
        guest = current_guest(request)
        if guest and guest != user:
            with transaction.atomic():
                guest_merged.send(sender=User, guest=guest, user=user, request=request)
        super().login(request, user)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Put allauth's mail into the outbox, in our own words."""
        match template_prefix.removeprefix("account/email/"):
            case "login_code":
                template, facts = "sign_in_code", {"code": context["code"]}
                lasts = timedelta(seconds=settings.ACCOUNT_LOGIN_BY_CODE_TIMEOUT)
            case "password_reset_key":
                template, facts = "reset_password", {"url": context["password_reset_url"]}
                lasts = timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
            case "email_confirmation" | "email_confirmation_signup":
                template, facts = "confirm_address", {"url": context["activate_url"]}
                lasts = timedelta(days=settings.ACCOUNT_EMAIL_CONFIRMATION_EXPIRE_DAYS)
            case _:
                raise LookupError(f"There is no mail for {template_prefix}.")
        if user := context.get("user") or owner_of(email):
            queue_mail(
                to=email,
                template=template,
                context=facts | {"username": user.username},
                key=f"{template}:{uuid4()}",
                user=user,
                expires_at=timezone.now() + lasts,
                # A new account has no language until its next request, which the mail may beat.
                language=translation.get_language() or "",
            )

    def should_send_confirmation_mail(
        self, request: HttpRequest, email_address: EmailAddress, signup: bool
    ) -> bool:
        if not settings.EMAIL_URL:
            return False
        if reason := why_no_link(request, email_address.email):
            messages.warning(request, reason)
        return not reason

    def get_email_verification_redirect_url(self, email_address: EmailAddress) -> str:
        return reverse("accounts:settings")

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return super().clean_username(User.normalize_username(username), shallow)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("accounts:settings")

    def get_reauthentication_methods(
        self, user: AbstractBaseUser | AnonymousUser
    ) -> list[dict[str, str]]:
        """Whoever has no password to give again is told how to get one. allauth would refuse."""
        methods = super().get_reauthentication_methods(user)
        return methods or [{"id": "set_password", "url": reverse("account_set_password")}]

    def get_user_search_fields(self) -> list[str]:
        return ["username", "name", "email"]
