"""The front page's links, in the order in which they are needed."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from accounts.models import User
from ops.backups import storage


class Section(NamedTuple):
    name: str
    url: str
    hint: str = ""


def sections_among(app_list: list[dict[str, Any]], user: User) -> list[Section]:
    """`app_list` is the admin site's, which holds what the user may open."""
    pages = {
        page["model"]._meta.label: page
        for app in app_list
        for page in app["models"]
        if page["admin_url"]
    }
    hints = {
        "disputes.Dispute": _("Hear disputes, reports and appeals."),
        "accounts.User": _("Find a person, see their record, or help them back in."),
        "leagues.Club": _("Every club, private ones too."),
        "leagues.League": _("Every league, and who runs it."),
        "games.Match": _("Find a match by its players."),
        "accounts.Mail": _("What became of each mail of the last 30 days."),
        "core.SiteSettings": _("The site’s name, and who may sign up, play and found clubs."),
        "core.LegalText": _("Legal notice, privacy notice and house rules."),
    }
    names = {label: page["name"] for label, page in pages.items()}
    names["disputes.Dispute"] = _("Arbiter’s desk")
    sections = [
        Section(names[label], pages.pop(label)["admin_url"], hint)
        for label, hint in hints.items()
        if label in pages
    ]
    if user.is_superuser:
        return [*sections, Section(_("Backups"), reverse("admin:backups"), age_of_last_backup())]
    # Django's and allauth's own sections are only for staff who were given them by name.
    return sections + [Section(page["name"], page["admin_url"]) for page in pages.values()]


def age_of_last_backup() -> str:
    if backups := storage.backups():
        return _("Age of the last backup: %(age)s.") % {"age": timesince(backups[0].begun_at)}
    return _("There is no backup yet.")
