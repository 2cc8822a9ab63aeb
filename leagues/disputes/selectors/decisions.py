"""Which disputes are decided, and which await a ruling."""

from django.db.models import QuerySet

from leagues.disputes.models import Dispute


def open_disputes() -> QuerySet[Dispute]:
    return Dispute.objects.filter(is_open=True)


def is_decided(dispute: Dispute) -> bool:
    """Reversing one's own ruling decides nothing. Reversing the one appealed against does."""
    rulings = dispute.rulings.exclude(reversal__dispute=dispute)
    return rulings.exclude(reverses__dispute=dispute).exists()
