"""A private club in mid-season, with something at every address of the site."""

import re
from datetime import timedelta

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse
from django.utils import timezone

from accounts.email_login import reset_path
from accounts.guests import new_guest
from accounts.mail import queue_mail
from accounts.mail.preferences import unsubscribe_path
from accounts.models import Mail, MailKind, SetupLink
from accounts.tokens import make_token
from core.models import LegalText, SiteSettings
from games.models import Match, Review
from games.services.chat import say
from games.services.invitations import invite
from games.services.seats import resign
from games.services.vacations import book_vacation
from leagues.exports.calendar import feed_path
from leagues.models import Announcement, League, Post
from leagues.selectors.clubs import personal_path
from leagues.selectors.past_preview import preview_of
from leagues.services import entries, members
from leagues.services.announcements import announce
from leagues.services.leagues import start_next_season
from leagues.services.past_seasons import begin_season_import, confirm_season
from leagues.services.rosters import begin_import
from leagues.services.seasons import make_series
from ops.backups import storage
from tests.support import disputes, leagues, matches, moderation
from tests.support.mail import give_address
from tests.support.matchdays import live_league
from tests.support.seeks import seek

#: Only the club's members may read these.
CLUB_SECRETS = ["Hidden club", "Hidden league", "Hidden entrant", "Hidden chat", "Hidden reason"]
CLUB_SECRETS += ["Hidden news"]
#: Nor may every member read these.
SECRETS = ["hidden@example.org", "hidden-hook", "Hidden import", "Hidden complaint"]
SECRETS += ["Hidden request", "Hidden insult"]


class World:
    def __init__(self):
        self.club = leagues.make_club("Hidden club")
        self.rival = leagues.make_league(2, club=leagues.make_club("Zur Post"))
        leagues.open_matchday(self.rival, 1)
        guest = new_guest("Gast")
        guest.save()
        self.people = {
            "stranger": None,
            "guest": guest,
            "player": matches.make_user("Paul"),
            "other organiser": leagues.organiser_of(self.rival.club),
            "member": leagues.make_member(self.club, "Mia").user,
            "organiser": leagues.organiser_of(self.club),
            "owner": give_address(leagues.make_member(self.club, "Anna").user, "anna@example.org"),
            "administrator": disputes.administrator(),
        }
        for user in self.people.values():
            if user and not user.is_guest:
                user.set_password("a long password")
                user.save()
        self.values = {"game": "zaxo", "number": 1, "deal": 1, "position": 1, "kind": "warn"}
        self.values["step"] = 1
        self.paths = {}
        self._hold_a_season()
        self._keep_a_series()
        self._raise_a_dispute()
        self._give_the_owner_things()
        backup = storage.next_path(storage.Occasion.NIGHTLY)
        backup.touch()
        self.values["name"] = backup.name

    def _hold_a_season(self):
        league = leagues.make_league(
            ["Hidden entrant", "Eva"], club=self.club, name="Hidden league"
        )
        League.objects.filter(pk=league.pk).update(webhook_url="https://example.org/hidden-hook")
        table = leagues.play_matchday(league, 1).tables.get()
        entry = leagues.entry_of(league, "Hidden entrant")
        (linked,) = members.add_members(club=self.club, people=[("Lena", "hidden@example.org")])
        self.values |= {
            "club_id": self.club.id,
            "league_id": league.id,
            "table_id": table.pk,
            "entry_id": entry.pk,
            "member_id": linked.pk,
            "duplicate_id": entry.member_id,
            "post_id": league.posts.get(kind=Post.Kind.STANDINGS).pk,
            "announcement_id": announce(draft=Announcement(club=self.club, text="Hidden news")).pk,
            "import_id": begin_import(club=self.club, data=b"Hidden import").id,
        }
        self.values["request_id"] = self.club.join_requests.create(
            user=matches.make_user("Ida"),
            message="Hidden request",
            asked_at=timezone.now(),
            expires_at=timezone.now() + timedelta(days=1),
        ).pk
        self.paths |= {
            "leagues:invitation": reverse("leagues:invitation", args=[self.club.invitation]),
            "leagues:personal_link": personal_path(linked),
            "leagues:member_calendar": feed_path(league, linked),
        }
        self.secrets = [*SECRETS, self.club.invitation, linked.link]

    def _keep_a_series(self):
        sheet = b"Hidden league 2020\nName;Total\nHidden entrant;10\nEva;5\n"
        sent = begin_season_import(club=self.club, data=sheet, series_name="Hidden league")
        past = confirm_season(sent=sent, digest=preview_of(sent).digest, answers={})
        league = League.objects.get(pk=self.values["league_id"])
        make_series(league=league, continuing=past.series)
        coming = start_next_season(league=league, name="Hidden league 2", first_at=league.first_at)
        waiting = begin_season_import(
            club=self.club, data=b"Name;Total\nHidden import;1\n", series=past.series
        )
        self.values |= {"series_id": past.series_id, "season_id": past.pk}
        self.changes = {
            "leagues:move_player": {"season_id": coming.season_id},
            "leagues:season_preview": {"import_id": waiting.id},
            "leagues:series_player": {"member_id": self.values["duplicate_id"]},
        }

    def _raise_a_dispute(self):
        owner = self.people["owner"]
        league = live_league(["Ben"], club=self.club, name="Hidden league, live", agreed_rounds=2)
        entries.enter(league=league, members=[owner.memberships.get()])
        match = leagues.open_matchday(league, 1).tables.get().match
        matches.all_ready(match)
        matches.play_round(match)
        matches.all_ready(match)
        matches.play(match)
        seat = match.seats.get(player=owner)
        say(seat=seat, text="Hidden chat")
        dispute = disputes.dispute_on(match, seat.position, text="Hidden complaint")
        earlier = disputes.dispute_on(match, 1 - seat.position, text="Hidden complaint too")
        ruling = disputes.rule(earlier, "dismiss", reason="Hidden reason")
        self.values |= {"match_id": match.id, "dispute_id": dispute.id, "ruling_id": ruling.pk}
        self._hear_a_report(match, 1 - seat.position)

    def _hear_a_report(self, match, position):
        case = moderation.reported_insult(match, position, text="Hidden insult")
        ruling = moderation.rule(case, "hide", by=self.people["organiser"], reason="Hidden reason")
        self.values |= {"report_id": case.reports.get().pk, "case_id": case.pk}
        query = {"match": match.id, "message": case.message_id}
        self.paths["admin:moderation_case_take_up"] = reverse(
            "admin:moderation_case_take_up", query=query
        )
        about = {"key": case.key, "ruling_id": ruling.pk, "kind": "silence"}
        names = ["moderation:rulings", "moderation:appeal"]
        names += [f"admin:moderation_case_{name}" for name in ("rule", "reverse", "dismiss")]
        self.changes |= dict.fromkeys(names, about)

    def _give_the_owner_things(self):
        owner = self.people["owner"]
        self.waiting = matches.waiting_match(owner, None)
        invite(seat=matches.seat_at(self.waiting, 1), player=matches.make_user(), sender=owner)
        self.played = matches.started_match(owner, "Bert")
        matches.play(self.played)
        resign(seat=matches.seat_at(self.played, 1))
        missed = {"step": 1, "seat": 0, "kind": "missed-win", "facts": {"tiles": 1}}
        Review.objects.update(marks=[missed], due=None)
        start = timezone.now() + timedelta(days=30)
        vacation = book_vacation(player=owner, starts_at=start, ends_at=start + timedelta(days=1))
        make_token(user=owner, name="Own bot")
        address = EmailAddress.objects.create(user=matches.make_user(), email="new@example.org")
        self.values |= {
            "vacation_id": vacation.pk,
            "device_id": owner.devices.create(endpoint="https://push.invalid/hidden-hook").pk,
            "token": "spent",
            "seek_id": seek(owner).pk,
            "token_id": owner.api_tokens.get().pk,
            "public_id": owner.public_id,
            "against_id": self.people["player"].public_id,
            "user_id": owner.pk,
            "id": owner.pk,
            "content_type_id": ContentType.objects.get_for_model(Match).pk,
        }
        queue_mail(
            to="hidden@example.org", template="personal_link", context={}, key="link", user=owner
        )
        self.admin_rows = {
            "admin/auth/group/": Group.objects.create(name="Helpers").pk,
            "admin/accounts/user/": owner.pk,
            "admin/accounts/mail/": Mail.objects.latest("pk").pk,
            "admin/account/emailaddress/": address.pk,
            "admin/games/match/": self.played.id,
            "admin/leagues/club/": self.club.id,
            "admin/leagues/league/": self.values["league_id"],
            "admin/r/": self.played.id,
            "admin/moderation/": self.values["case_id"],
            "admin/disputes/": self.values["dispute_id"],
        }
        LegalText.objects.create(page="imprint", language="de", text="Die Wirtin")
        self.paths |= {
            "legal": "/legal/imprint/",
            "admin:core_legaltext_write": "/admin/core/legaltext/imprint/de/",
            "accounts:invited": f"/accounts/signup/{SiteSettings.objects.create().invitation}/",
            "accounts:setup": reverse("accounts:setup", args=[SetupLink.objects.create().token]),
            "accounts:unsubscribe": unsubscribe_path(address=owner.email, kind=MailKind.CLUB),
            "account_reset_password_from_key": reset_path(address.user),
            "account_confirm_email": reverse(
                "account_confirm_email", args=[EmailConfirmationHMAC(address).key]
            ),
            "admin:app_list": "/admin/leagues/",
            "admin:released_app_list": "/admin/accounts/",
            "admin/(?P<url>.*)$": "/admin/accounts/user",
            "api/^(?:v1/?)?$": "/api/",
        }

    def path_to(self, url, **changes):
        """The address with this world's values in it."""
        if url.name in self.paths:
            return self.paths[url.name]
        values = self.values | self.changes.get(url.name, {}) | changes
        for prefix, key in self.admin_rows.items():
            if url.route.startswith(prefix):
                values["object_id"] = key
        return "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(values[found[1]]), url.route)
