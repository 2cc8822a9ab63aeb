"""Markers and fixtures for every test."""

import gc
import math

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import translation

from core import site
from games.selectors import uptime

pytest_plugins = [
    "tests.support.luck",
    "tests.support.browser",
    "tests.support.webkit",
    "tests.support.matches",
    "tests.support.site",
    "tests.support.redis_server",
    "tests.support.mail",
    "tests.support.push",
    "tests.support.numbers",
]


def pytest_itemcollected(item):
    """A test with a real server is slow, and `scripts/test` runs only a few such by default."""
    if {"site", "new_site"} & set(item.fixturenames) and not item.get_closest_marker("smoke"):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files with real servers take longest. They go first, so that no worker finishes alone."""
    first = {item.path for item in items if {"site", "new_site"} & set(item.fixturenames)}
    items.sort(key=lambda item: item.path not in first)


def pytest_collection_finish():
    """All that is imported stays to the end, so the garbage collector need not search it."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not settings.DATABASE_URL:
        pytest.skip("needs PostgreSQL: set DATABASE_URL")
    if item.get_closest_marker("redis") and not settings.REDIS_URL:
        pytest.skip("needs Redis: set REDIS_URL")


@pytest.fixture(autouse=True)
def _empty_caches():
    """No rate limit, heartbeat, site setting or language must carry over to the next test."""
    translation.deactivate()  # A request leaves its own active.
    cache.clear()
    uptime.last_reading.clear()
    site.last_reading.site, site.last_reading.expires = site.Site(), math.inf


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def pytest_report_header():
    database = "PostgreSQL" if settings.DATABASE_URL else "SQLite"
    return f"profile: {database}, {'with' if settings.REDIS_URL else 'without'} Redis"


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    # Conformance cases lie outside the checkout, which has to pass without them.
    needless = [report for report in skipped if "/test_conformance.py" not in report.nodeid]
    if session.config.getoption("no_skips") and needless:
        reporter.write_line("\nTests were skipped, which --no-skips forbids.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
