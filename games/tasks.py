"""Celery tasks for clocks, bots, reviews, reminders and seeks. Any may be lost, or run twice."""

from uuid import UUID

from celery import shared_task

from core.sweeping import sweep
from games.models import Match, Review, Vacation
from games.notices.turns import note_what_is_owed
from games.services import bots, cleanup, clocks, reviews, seeks, vacations


@shared_task
def sweep_clocks() -> None:
    clocks.sweep_clocks()


@shared_task
def sweep_bots() -> None:
    # It plays the turns itself. A task for each would be queued again by every tick of a backlog.
    due = Match.objects.only("bot_due")
    sweep(due, lambda match: bots.play_bot(match_id=match.id), column="bot_due")


@shared_task
def sweep_reviews() -> None:
    sweep(Review.objects.all(), reviews.make_review)


@shared_task
def sweep_vacations() -> None:
    sweep(Vacation.objects.all(), lambda vacation: vacations.take_effect(vacation=vacation))


@shared_task
def sweep_reminders() -> None:
    sweep(Match.objects.all(), note_what_is_owed, column="mail_due")


@shared_task
def sweep_seeks() -> None:
    seeks.sweep_seeks()


@shared_task
def play_bot(match_id: str) -> None:
    bots.play_bot(match_id=UUID(match_id))


@shared_task
def clear_away() -> None:
    cleanup.clear_matches()
    cleanup.play_on_without_the_absent()
    cleanup.clear_invitations()
    cleanup.clear_seeks()
