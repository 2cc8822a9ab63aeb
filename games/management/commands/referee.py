import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from core.input_errors import Malformed, gettext_noop
from games.protocols.rules import JsonObject
from games.records import MAX_BYTES, decode_record, referee, rejection


class Command(BaseCommand):
    help = "Replay match records, and print a verdict on each as one line of JSON."
    # How the site is set up has no bearing on a record.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a match record")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        unsound = 0
        for path in files:
            verdict = judge_file(path)
            self.stdout.write(json.dumps(verdict))
            unsound += not verdict["ok"]
        if unsound:
            raise CommandError(f"Not sound: {unsound} of {len(files)}.")


def judge_file(path: Path) -> JsonObject:
    try:
        with path.open("rb") as file:
            data = decode_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        template = gettext_noop("The file cannot be read: %(cause)s.")
        return rejection(Malformed(template, cause=str(error.strerror)))
    except Malformed as refusal:
        return rejection(refusal)
    return referee(data)
