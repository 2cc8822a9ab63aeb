from django.core.management import CommandError


class BackupError(CommandError):
    """Says, in a sentence for the operator, why a backup cannot be made or restored."""
