"""When somebody was last here, so that no match starts for a person who has gone."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User

#: So that nearly every request writes nothing.
PRECISION = timedelta(hours=6)


def note_presence(user: User) -> None:
    now = timezone.now()
    if user.last_seen is None or now - user.last_seen > PRECISION:
        User.objects.filter(pk=user.pk).update(last_seen=now)
        user.last_seen = now
