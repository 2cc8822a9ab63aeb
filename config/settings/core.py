"""Apps, middleware, languages and time."""

from pathlib import Path
from zoneinfo import available_timezones

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import text

DEBUG = text("STAMMTISCH_DEBUG") == "1"

INSTALLED_APPS = [
    # Ours come first, so that their templates and commands win.
    "config",
    "ops",
    "ops.backups",
    "core",
    "accounts",
    "games",
    "games.chaos",
    "games.zaxo",
    "leagues",
    "leagues.disputes",
    "leagues.disputes.moderation",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",
    "ninja",
    "servestatic",
    "template_partials",
    "ops.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "ops.monitoring.middleware.monitor",
    "core.compression.CompressionMiddleware",
    "core.cache_headers.PrivateByDefaultMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "leagues.middleware.EmbedMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "games.api.middleware.ApiMiddleware",
    "django.middleware.common.CommonMiddleware",
    "accounts.once.middleware.OnceMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.turning_away.SuspensionMiddleware",
    "accounts.middleware.ReaderMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "core.live.middleware.ActingPageMiddleware",
]

ROOT_URLCONF = "config.urls"

# For so long, a process goes by the site's settings as it last read them.
SITE_SETTINGS_SECONDS: float = 2

LANGUAGES = [("en-gb", "English"), ("de", "Deutsch")]
# For a browser that asks for none of ours, and for mail to somebody who has never visited.
_language = text("STAMMTISCH_LANGUAGE") or "en"
LANGUAGE_CODE = "en-gb" if _language == "en" else _language
if LANGUAGE_CODE not in dict(LANGUAGES):
    raise ImproperlyConfigured(f"STAMMTISCH_LANGUAGE must be en or de, not {_language!r}.")
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
FORMAT_MODULE_PATH = "config.formats"
LOCALE_PATHS = [Path(__file__).resolve().parent.parent / "locale"]
# Templates print whole numbers into coordinates, form values and URLs, where 1.000 is not 1000.
USE_THOUSAND_SEPARATOR = False
TIME_ZONE = text("STAMMTISCH_TIME_ZONE") or "UTC"
if TIME_ZONE != "UTC" and TIME_ZONE not in available_timezones():
    raise ImproperlyConfigured(
        f"STAMMTISCH_TIME_ZONE must be a name such as Europe/Berlin, not {TIME_ZONE!r}."
    )
