from django.core.management import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, set up so that the catalogue changes only when a sentence does."""

    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            locale=["de"],
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
            ignore_patterns=[
                "tests",
                "benchmarks",
                "docs",
                "data",
                "node_modules",
                "requirements*",
            ],
        )
