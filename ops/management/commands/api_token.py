import secrets
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, transaction

from accounts.models import User
from accounts.names import MAX_NAME_LENGTH
from accounts.tokens import make_token


class Command(BaseCommand):
    help = "Make an API token for a user, and print it as the last line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="The username.")
        parser.add_argument(
            "--create", action="store_true", help="Make the user, without a password, if need be."
        )
        parser.add_argument(
            "--replace", action="store_true", help="Revoke all of the user's other tokens."
        )

    def handle(self, *, name: str, create: bool, replace: bool, **options: Any) -> None:
        try:
            with transaction.atomic():
                user = self.find_user(name, create=create)
                if replace:
                    user.api_tokens.all().delete()
                secret = make_token(user=user, name=f"From the operator ({secrets.token_hex(4)})")
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        except DatabaseError as error:
            raise CommandError(
                f"Cannot use the database ({str(error).splitlines()[0]}). "
                "If the site is new or was upgraded, run serve or migrate first."
            ) from None
        self.stdout.write(f"A token for {user.username}. It is shown only this once:")
        self.stdout.write(secret)

    def find_user(self, name: str, *, create: bool) -> User:
        try:
            username = User._meta.get_field("username").clean(User.normalize_username(name), None)
        except ValidationError as error:
            raise CommandError(f"NAME must be a username. {error.messages[0]}") from None
        if create:
            defaults = {"name": name[:MAX_NAME_LENGTH], "password": make_password(None)}
            return User.objects.get_or_create(username=username, defaults=defaults)[0]
        if user := User.objects.filter(username=username).first():
            return user
        raise CommandError(f"There is no user called {username}. Add --create to make one.")
