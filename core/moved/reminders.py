"""What `games.mail.telling` offered for a `Reminder`, over notices."""

from games.models import Reminder
from games.notices.turns import tell_of_turn


def send_gathered(reminder: Reminder) -> None:
    waiting = Reminder.objects.filter(player=reminder.player, kind=reminder.kind).exclude(due=None)
    for each in waiting:
        for seat in each.match.seats.filter(player=each.player):
            tell_of_turn(each.match, seat, each.kind)
    waiting.update(due=None)
