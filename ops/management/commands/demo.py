import secrets
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from accounts.models import User
from games.models import Match
from leagues.models import Club
from leagues.services.results import follow_results
from ops.demo.club import found_club, play_seasons
from ops.demo.dispute import dispute_the_time_out

USERNAME = "organiser"


class Command(BaseCommand):
    help = "Fills an empty site with a made-up club in mid-season, whose matches bots play."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        taken = User.objects.filter(username=USERNAME)
        if Club.objects.exists() or Match.objects.exists() or taken.exists():
            raise CommandError(
                "This site is in use. Set STAMMTISCH_DATA to a new folder to try the demo."
            )
        password = secrets.token_urlsafe(9)
        with transaction.atomic():  # A half-filled site would count as in use.
            organiser = User.objects.create_user(USERNAME, password=password, name="Olga Wirth")
            club = found_club(organiser)
            for matchday in play_seasons(club):
                self.stdout.write(f"Played {matchday.league}: {matchday}")
            dispute = dispute_the_time_out()
            follow_results()
        self.stdout.write(f"\nStart the site, and find “{club}” under Clubs.")
        self.stdout.write(f"{dispute.seat} has disputed a time-out. Hear it at /admin/.")
        self.stdout.write(f"Sign in as {USERNAME}, with the password {password}")
