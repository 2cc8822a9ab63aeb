"""Seeks, through the real services on a scratch SQLite database, with time simulated.

python -m benchmarks.seeks month      # 30 players who come and go
python -m benchmarks.seeks pairing    # 2,000 seeks at once
"""

import os
from argparse import ArgumentParser
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.seeks")
    parser.add_argument("mode", choices=["month", "pairing"])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            STAMMTISCH_DATA=folder,
            DATABASE_URL="",
            REDIS_URL="",
            EMAIL_URL="",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        from benchmarks import seekers  # Its models need Django set up.

        figures = (seekers.month if options.mode == "month" else seekers.pairing)(options.seed)
    for name, figure in figures.items():
        print(f"{name:58}{figure}")


if __name__ == "__main__":
    main()
