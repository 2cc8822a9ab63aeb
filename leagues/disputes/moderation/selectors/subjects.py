"""What a case can be about. Each function gives a case that is not saved yet."""

from django.db.models import QuerySet

from accounts.models import User
from games.models import Message
from leagues.disputes.moderation.models import Case
from leagues.models import Announcement, Club

Subject = Case.Subject


def about_message(message: Message) -> Case:
    club = Club.objects.filter(leagues__matchdays__tables__match=message.match_id).first()
    return Case(subject=Subject.MESSAGE, message=message, person=message.author, club=club)


def about_announcement(announcement: Announcement) -> Case:
    author = announcement.author.user if announcement.author else None
    return Case(
        subject=Subject.ANNOUNCEMENT,
        announcement=announcement,
        person=author,
        club=announcement.club,
    )


def about_name(person: User) -> Case:
    return Case(subject=Subject.NAME, person=person)


def about_club(club: Club) -> Case:
    return Case(subject=Subject.CLUB, club=club)


def cases_like(draft: Case) -> QuerySet[Case]:
    fields = ("subject", "person", "club", "message", "announcement")
    return Case.objects.filter(**{field: getattr(draft, field) for field in fields})


def copy_of(case: Case) -> str:
    """Its subject as it reads now."""
    if text := case.message or case.announcement:
        return text.text
    if case.subject == Subject.CLUB and (club := case.club):
        return "\n".join(filter(None, [club.name, club.description, club.venue, club.contact]))
    return "\n".join(_names_of(case.person)) if case.subject == Subject.NAME and case.person else ""


def _names_of(person: User) -> list[str]:
    """Clubs and chats keep a name that has been changed since, and it may be the one meant."""
    in_clubs = person.memberships.values_list("name", flat=True)
    in_chats = person.messages.order_by("name").values_list("name", flat=True).distinct()
    return list(dict.fromkeys([person.name, *in_clubs, *in_chats]))
