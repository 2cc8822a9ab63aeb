from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.forms import MultilineField
from leagues import limits
from leagues.models import Announcement, League, Matchday, Member


class AnnouncementForm(forms.Form):
    to = forms.ChoiceField(label=_("To"))
    text = MultilineField(
        label=_("Your announcement"),
        max_length=limits.MAX_ANNOUNCEMENT_LENGTH,
        help_text=format_lazy(
            _("Plain text, at most {limit} characters. Web addresses become links."),
            limit=limits.MAX_ANNOUNCEMENT_LENGTH,
        ),
        widget=forms.Textarea({"rows": 5, "dir": "auto"}),
    )
    is_pinned = forms.BooleanField(label=_("Pin it to the top"), required=False)

    def __init__(self, *args: Any, author: Member, old: Announcement | None, **kwargs: Any) -> None:
        """A correction goes to the readers of the `old` one."""
        super().__init__(*args, **kwargs)
        drafts = [old] if old else _drafts(author)
        self.author = author
        self.places = {str(each.matchday_id or each.league_id or "club"): each for each in drafts}
        self.fields["to"].choices = [  # type: ignore[attr-defined]
            (key, each.addressees if each.league else gettext("The whole club"))
            for key, each in self.places.items()
        ]
        if old:
            self.initial = {"text": old.text, "is_pinned": old.is_pinned}

    def draft(self) -> Announcement:
        place = self.places[self.cleaned_data["to"]]
        return Announcement(
            club=self.author.club,
            league=place.league,
            matchday=place.matchday,
            author=self.author,
            text=self.cleaned_data["text"],
            is_pinned=self.cleaned_data["is_pinned"],
        )


def _drafts(author: Member) -> list[Announcement]:
    """An empty one for the club, for each league, and for each matchday that is not over."""
    drafts = [Announcement(club=author.club)]
    leagues = author.club.leagues.exclude(status=League.Status.FINISHED).defer("plan")
    for league in leagues.order_by("first_at"):
        days = league.matchdays.filter(status__in=[*Matchday.AHEAD, Matchday.Status.OPEN])
        drafts += [Announcement(league=league, matchday=day) for day in [None, *days]]
    return drafts
