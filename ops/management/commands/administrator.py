from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, transaction

from accounts.administrators import administrators
from accounts.email_login import reset_path
from accounts.models import User


class Command(BaseCommand):
    help = (
        "The way back in: make an account an administrator, or print a link to a new password. "
        "Either lets a deactivated account sign in again."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="The username.")
        instead = parser.add_mutually_exclusive_group()
        instead.add_argument(
            "--create", action="store_true", help="Make a new account, and print its link."
        )
        instead.add_argument(
            "--reset-link", action="store_true", help="Print the link, and give no powers."
        )

    def handle(self, *, name: str, create: bool, reset_link: bool, **options: Any) -> None:
        username = User.normalize_username(name)
        try:
            with transaction.atomic():
                user = self.create(username) if create else self.find(username)
                was_active, user.is_active = user.is_active, True
                if not reset_link:
                    user.is_staff = user.is_superuser = True
                user.save(update_fields=["is_active", "is_staff", "is_superuser"])
        except DatabaseError as error:
            raise CommandError(
                f"Cannot use the database ({str(error).splitlines()[0]}). "
                "If the site is new or was upgraded, run serve or migrate first."
            ) from None
        if not was_active:
            self.stdout.write(f"{username} was deactivated, and can sign in again.")
        if not reset_link:
            self.stdout.write(f"{username} is an administrator.")
        if reset_link or not user.has_usable_password():
            self.print_link(user)

    def create(self, username: str) -> User:
        try:
            User._meta.get_field("username").clean(username, None)
        except ValidationError as error:
            raise CommandError(f"NAME must be a username. {error.messages[0]}") from None
        if User.objects.filter(username=username).exists():
            raise CommandError(f"There is a user called {username} already. Leave out --create.")
        return User.objects.create_user(username)

    def find(self, username: str) -> User:
        user = User.objects.filter(username=username, deleted_at=None).first()
        if user is None:
            names = administrators().order_by("username").values_list("username", flat=True)
            raise CommandError(
                f"There is no account with the username {username}. "
                f"Administrators: {', '.join(names) or 'none'}. To make a new one, use --create."
            )
        if user.is_guest:
            raise CommandError(f"{username} is a guest, and must sign up first.")
        if user.is_suspended:
            raise CommandError(f"{username} is suspended. First reverse that ruling at the desk.")
        return user

    def print_link(self, user: User) -> None:
        where = "this link" if settings.SHARE_URL else "this path on the site"
        self.stdout.write(f"To choose a password, open {where}. It works once, within a day:")
        self.stdout.write(settings.SHARE_URL + reset_path(user))
