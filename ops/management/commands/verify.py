from collections import Counter
from time import monotonic
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from leagues.services.results import follow_results
from ops.verify.checks import Check
from ops.verify.disputes import DISPUTES
from ops.verify.matches import MATCHES
from ops.verify.ratings import RATINGS
from ops.verify.series import SERIES
from ops.verify.standings import STANDINGS

SECONDS_BETWEEN_PROGRESS = 2


class Command(BaseCommand):
    help = "Replays every match from its log, and names whatever is stored differently."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--repair", action="store_true", help="rebuild what differs")

    def handle(self, *args: Any, repair: bool, **options: Any) -> None:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError("The database is not up to date. Start the site once, or migrate.")
        self.show_progress = options["verbosity"] > 0
        tally: Counter[str] = Counter()
        # Each rests on those before it.
        for check in (MATCHES, STANDINGS, RATINGS, DISPUTES, SERIES):
            tally += self._run(check, repair=repair)
            if repair:
                follow_results()

        if tally["waiting"] and not repair:
            self.stdout.write(f"Not judged, since a sweep has yet to run: {tally['waiting']}.")
        if tally["repaired"]:
            self.stdout.write(f"Mismatches repaired: {tally['repaired']}.")
        if tally["left"] and repair:
            raise CommandError(f"Mismatches that could not be repaired: {tally['left']}.")
        if tally["left"]:
            raise CommandError(f"Mismatches: {tally['left']}. --repair rebuilds from the logs.")
        if not tally["repaired"]:
            self.stdout.write("No mismatches.")

    def _run(self, check: Check[Any], *, repair: bool) -> Counter[str]:
        tally: Counter[str] = Counter()
        total, done, shown_at = check.rows.count(), 0, monotonic()
        for done, finding in enumerate(check.run(repair=repair), start=1):
            for mismatch in finding.mismatches:
                fate = " Repaired." if finding.repaired else ""
                self.stdout.write(f"{finding.subject}: {mismatch}{fate}")
            tally["repaired" if finding.repaired else "left"] += len(finding.mismatches)
            tally["waiting"] += finding.waits
            if monotonic() - shown_at > SECONDS_BETWEEN_PROGRESS:
                self._progress(check, done, max(total, done))
                shown_at = monotonic()
        self._progress(check, done, done)
        return tally

    def _progress(self, check: Check[Any], done: int, total: int) -> None:
        if self.show_progress:
            self.stdout.write(f"{check.title}: {done} of {total} checked")
            self.stdout.flush()
