"""Exporting, renaming and deleting an account, in which each app takes part."""

from importlib import import_module
from typing import Any, Protocol, cast

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.module_loading import module_has_submodule

from accounts.administrators import lock_with_administrators
from accounts.models import User
from accounts.names import DELETED_PLAYER


class PersonalData(Protocol):
    """An app's module `personal_data`."""

    def export(self, user: User) -> dict[str, Any]:
        """Sections of the download. They hold nothing that the site would not show the user."""

    def obstacles(self, user: User) -> list[str]:
        """What has to be done before the account can go, in whole sentences."""

    def erase(self, user: User, *, alias: str) -> None:
        """End what the user takes part in, and `rename` them."""

    def rename(self, user: User, *, alias: str) -> None:
        """Put `alias` where the user's name was written down."""


def personal_data_modules() -> list[PersonalData]:
    """In the order of INSTALLED_APPS."""
    return [
        cast(PersonalData, import_module(f"{app.name}.personal_data"))
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "personal_data")
    ]


def export_account(user: User) -> dict[str, Any]:
    return {
        name: rows for part in personal_data_modules() for name, rows in part.export(user).items()
    }


def obstacles_to_deleting(user: User) -> list[str]:
    return [obstacle for part in personal_data_modules() for obstacle in part.obstacles(user)]


@transaction.atomic
def rename_everywhere(*, user: User, name: str) -> None:
    """Call it under the user's lock. It goes through the apps in the order of deletion."""
    for part in reversed(personal_data_modules()):
        part.rename(user, alias=name)


@transaction.atomic
def delete_account(*, user: User) -> None:
    """Empty the account. Its row stays, so that others' results stay whole.

    Raises ValidationError with whatever has to be done first.
    """
    user = lock_with_administrators(user)
    if user.deleted_at:
        return
    if obstacles := obstacles_to_deleting(user):
        raise ValidationError(obstacles)
    with translation.override(settings.LANGUAGE_CODE):
        alias = str(DELETED_PLAYER)
    # Backwards, which is the order of the locks, and leaves the user's own name until last.
    for part in reversed(personal_data_modules()):
        part.erase(user, alias=alias)
