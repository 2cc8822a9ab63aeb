"""The admin site's forms for a user. None can leave the site without an administrator."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.administrators import (
    NEEDS_ONE,
    are_the_last_administrators,
    is_administrator,
    lock_with_administrators,
)
from accounts.models import User


def has_some_powers(user: User) -> bool:
    """Whether they have one of Django's two flags, which only an earlier release could give."""
    return user.is_staff != user.is_superuser


class UserForm(forms.ModelForm[User]):
    """The admin site validates and saves it in one transaction, so its lock holds until then."""

    is_staff = forms.BooleanField(
        label=_("Administrator"),
        required=False,
        help_text=_("Can do everything in the admin site, and hears the site’s cases."),
    )
    is_active = forms.BooleanField(
        label=_("Can sign in"),
        required=False,
        help_text=_("Turning this off tells them nothing. To stop abuse, suspend them instead."),
    )
    keeps_powers = forms.BooleanField(
        label=_("Keeps these powers"),
        required=False,
        initial=True,
        help_text=_("Once taken away, they cannot be given again."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["is_staff"] = is_administrator(self.instance)
        self.fields["keeps_powers"].disabled = not has_some_powers(self.instance)

    def clean(self) -> dict[str, Any]:
        super().clean()
        data, stored = self.cleaned_data, lock_with_administrators(self.instance)
        is_wanted = data["is_staff"]
        if not (is_wanted and data["is_active"]) and are_the_last_administrators(stored):
            raise ValidationError(NEEDS_ONE, code="last_administrator")
        if is_wanted and stored.is_suspended:
            raise ValidationError(
                _("Somebody who is suspended cannot become an administrator."), code="suspended"
            )
        keeps = data["keeps_powers"] and has_some_powers(stored)
        if (is_wanted or keeps) and data["is_guest"]:
            raise ValidationError(_("A guest must sign up before becoming staff."), code="guest")
        data["is_staff"] = is_wanted or (keeps and stored.is_staff)
        self.instance.is_superuser = is_wanted or (keeps and stored.is_superuser)
        return data


def _reword_password_choice(form: forms.BaseForm) -> None:
    """Django's words are about LDAP and single sign-on, and have no German."""
    if "usable_password" in form.fields:
        form.fields["usable_password"] = forms.ChoiceField(
            label=_("Signing in"),
            required=False,
            initial="true",
            choices={"true": _("with the password below"), "false": _("without a password")},
            widget=forms.RadioSelect,
            help_text=_("With a reset link, they can choose one themselves."),
        )


class NewUserForm(auth_forms.AdminUserCreationForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword_password_choice(self)


class PasswordForm(auth_forms.AdminPasswordChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword_password_choice(self)
        self.order_fields(["usable_password"])

    def clean(self) -> dict[str, Any] | None:
        data = super().clean()
        if not self.cleaned_data["set_usable_password"] and are_the_last_administrators(self.user):
            self.add_error("usable_password", NEEDS_ONE)
        return data
