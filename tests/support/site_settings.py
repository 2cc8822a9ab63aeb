"""The real settings, for a site on which every deal is the same, whatever was dealt before."""

import os
from random import Random

from config.settings import *  # noqa: F403
from core.guarded_client import GUARDS
from games import chance

chance.source = lambda: Random(os.environ.get("LUCK", ""))

# For a test that starts a push service of its own.
GUARDS.ip_filter_allow_loopback_ips = "LOOPBACK_PUSH" in os.environ
