"""Settings, one module to a topic. docs/operating.md lists the variables that they read."""

import django_stubs_ext

from config.settings.accounts import *  # noqa: F403
from config.settings.core import *  # noqa: F403
from config.settings.environment import *  # noqa: F403
from config.settings.games import *  # noqa: F403
from config.settings.hooks import *  # noqa: F403
from config.settings.lanes import *  # noqa: F403
from config.settings.logs import *  # noqa: F403
from config.settings.mail import *  # noqa: F403
from config.settings.pages import *  # noqa: F403
from config.settings.security import *  # noqa: F403
from config.settings.storage import *  # noqa: F403
from config.settings.tasks import *  # noqa: F403

# Lets annotations such as ModelAdmin[Match] be evaluated.
django_stubs_ext.monkeypatch()
