"""Mail about a slow match: reminders of turns and deadlines, and the result."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.mail import Letter, queue_mails
from accounts.mail.outbox import KEPT_FOR
from accounts.models import MailKind
from games.mail.facts import SlowTurn, reader_of, slow_turn
from games.models import Match, Reminder

#: A reminder waits this long for others to join it, and for a player who is there to move.
QUIET = timedelta(minutes=2)
#: After this long, a reminder no longer waits for those that keep coming.
LONGEST_GATHERING = timedelta(minutes=10)
#: A deadline is near in the last quarter of the time, but no sooner than this.
EARLIEST_WARNING = timedelta(days=1)


@transaction.atomic
def note_what_is_owed(match: Match) -> None:
    # Not `locked_match`: this leaves the clock and the log alone.
    match = Match.objects.select_for_update(no_key=True).get(pk=match.pk)
    if turn := slow_turn(match):
        match.mail_due = _remind(match, turn)
    else:
        match.reminders.all().delete()
        match.mail_due = None
    if match.status == Match.Status.FINISHED:
        _tell_result(match)
    match.save(update_fields=["mail_due"])


@transaction.atomic
def send_gathered(reminder: Reminder) -> None:
    """Put all of the player's waiting reminders of this kind into one letter for each address."""
    waiting = Reminder.objects.filter(player=reminder.player, kind=reminder.kind).exclude(due=None)
    gathered = defaultdict(list)
    languages = {}
    for each in waiting.select_for_update().order_by("pk"):
        reader = reader_of(each.match, reminder.player)
        gathered[reader.address].append(each.pk)
        languages[reader.address] = reader.language
    for address, pks in gathered.items():
        waiting.filter(pk__in=pks).update(due=None)
        letter = Letter(address, "turns", {"reminders": pks}, f"turns:{pks[0]}", reminder.player)
        queue_mails([letter._replace(kind=reminder.kind, language=languages[address])])


def _remind(match: Match, turn: SlowTurn) -> datetime | None:
    """Returns when to look at the match again."""
    now = timezone.now()
    match.reminders.exclude(player=turn.player, after_move=turn.after_move).delete()
    time = match.arrive_time if match.is_sealed else match.turn_time
    near_at = turn.deadline - min(time / 4, EARLIEST_WARNING)
    kind = Reminder.Kind.TURN if now < near_at else Reminder.Kind.DEADLINE
    if not match.reminders.filter(kind=kind).exists():
        Reminder.objects.filter(
            player=turn.player, kind=kind, due__isnull=False, created_at__gt=now - LONGEST_GATHERING
        ).update(due=now + QUIET)
        match.reminders.create(
            player=turn.player, kind=kind, after_move=turn.after_move, due=now + QUIET
        )
    return near_at if now < near_at else None


def _tell_result(match: Match) -> None:
    ended = match.finished_at
    # The outbox knows a repeat only while it keeps the key.
    if ended is None or match.current_round_id is None or timezone.now() - ended >= KEPT_FOR:
        return
    letters = []
    for seat in match.seats.select_related("player"):
        if seat.player:
            reader = reader_of(match, seat.player)
            key = f"result:{match.pk}:{ended.isoformat()}:{seat.player_id}"
            letter = Letter(reader.address, "result", {"match": str(match.pk)}, key, seat.player)
            letters.append(letter._replace(kind=MailKind.RESULT, language=reader.language))
    queue_mails(letters)
