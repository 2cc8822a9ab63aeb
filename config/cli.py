"""The `stammtisch` command, which is `manage.py` for an installed copy."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        import_module(module)
    except ImproperlyConfigured as error:
        # Django would swallow this, and report that it knows none of our commands.
        sys.exit(str(error))
    execute_from_command_line()


if __name__ == "__main__":
    main()
