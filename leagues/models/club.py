import uuid
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.mail.readers import confirmed_address
from accounts.models import new_token
from accounts.names import MAX_NAME_LENGTH, shown_name, validate_name
from core.named import Named
from core.names import label
from leagues import limits

UNLISTED = _("The site’s administrator has unlisted this club, so it cannot be public.")


class Club(Named):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(
        _("name"), max_length=limits.MAX_TITLE_LENGTH, validators=[validate_name]
    )
    is_public = models.BooleanField(
        _("public"),
        default=False,
        help_text=_("Anybody can see a public club’s leagues. Only members see a private one."),
    )
    description = models.TextField(
        _("description"), max_length=limits.MAX_DESCRIPTION_LENGTH, blank=True
    )
    venue = models.CharField(_("venue"), max_length=limits.MAX_VENUE_LENGTH, blank=True)
    contact = models.CharField(_("contact"), max_length=limits.MAX_CONTACT_LENGTH, blank=True)
    invitation = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    # By the site's administrator. Either keeps it private, so whatever shows it asks `is_public`.
    is_unlisted = models.BooleanField(_("unlisted"), default=False, editable=False)
    closed_at = models.DateTimeField(_("closed"), null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")
        ordering = ["folded_name", "pk"]
        constraints = [
            models.CheckConstraint(
                name="unlisted_club_is_private",
                condition=Q(is_public=False) | Q(is_unlisted=False, closed_at=None),
                violation_error_message=UNLISTED,
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leagues:club", args=[self.id])

    @property
    def must_stay_private(self) -> bool:
        return self.is_unlisted or self.closed_at is not None


class MemberQuerySet(models.QuerySet["Member"]):
    def with_addresses(self) -> Self:
        # Joined, since SQLite refuses the condition that prefetches a thousand foreign keys.
        return self.select_related("user").prefetch_related("user__emailaddress_set")


class Member(Named):
    """A person in a club.

    Somebody whom an organiser added holds a guest that the club made for them, and their personal
    link signs in as that guest. It never opens an account, which is no organiser's business.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships")
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH, validators=[validate_name])
    # Their number among the club's members of that name, or 0 if there is no other.
    namesake = models.PositiveIntegerField(default=0, editable=False)
    email = models.EmailField(_("e-mail"), blank=True)
    link = models.CharField(max_length=32, blank=True, editable=False)
    is_organiser = models.BooleanField(_("organiser"), default=False)
    is_arbiter = models.BooleanField(_("arbiter"), default=False)
    joined_at = models.DateTimeField(_("joined"), default=timezone.now)
    # Somebody who has left keeps their row, since their results hang on it.
    left_at = models.DateTimeField(_("left"), null=True, blank=True)
    # Somebody who was removed cannot come back by entering a series.
    left_by_choice = models.BooleanField(default=False, editable=False)

    objects = MemberQuerySet.as_manager()

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        ordering = ["folded_name", "namesake", "pk"]
        constraints = [
            models.UniqueConstraint(name="member_once_a_club", fields=["club", "user"]),
            models.UniqueConstraint(
                name="member_link_once", fields=["link"], condition=~Q(link="")
            ),
            models.CheckConstraint(
                name="organiser_is_a_member", condition=Q(is_organiser=False) | Q(left_at=None)
            ),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> str:
        """What lists show, which no other member of the club has."""
        return label(shown_name(self.name), self.namesake)

    @property
    def can_organise(self) -> bool:
        return self.is_organiser and self.club.closed_at is None

    @property
    def has_personal_link(self) -> bool:
        return bool(self.link) and self.user.is_guest and self.left_at is None

    @property
    def address(self) -> str:
        """Where the club's mail goes. Without one, they have to be telephoned."""
        return self.email or confirmed_address(self.user)
