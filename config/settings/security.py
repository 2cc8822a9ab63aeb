"""The site's address, its secret, cookies, headers and limits on requests."""

from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import DATA_DIR, address, count, text
from config.settings.secret_key import stored_secret_key

SECRET_KEY = text("STAMMTISCH_SECRET_KEY") or stored_secret_key(DATA_DIR)

# Opens /metrics, which without it does not exist.
METRICS_TOKEN = text("STAMMTISCH_METRICS_TOKEN")

# The public address, without a closing slash, or "".
SITE_URL = address("STAMMTISCH_URL", "https", "http").rstrip("/").lower()
if urlsplit(SITE_URL)[2:] != ("", "", "") or SITE_URL.endswith(":"):
    raise ImproperlyConfigured(
        "STAMMTISCH_URL must be a host's own address with no path, such as https://example.org."
    )

# An address that other devices can open, or "". `serve --host` fills it in.
SHARE_URL = SITE_URL

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _host := urlsplit(SITE_URL).hostname:
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]

# The server speaks plain HTTP, so an https address means that a proxy stands before it.
_https = SITE_URL.startswith("https://")
ALLAUTH_TRUSTED_PROXY_COUNT = count("STAMMTISCH_PROXIES", default=int(_https))
if ALLAUTH_TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = _https
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _https else 0
SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains, and preloading, which needs it: a club's other hosts are its own.
    "security.W005",
    "security.W021",
]
if _https:
    # The redirect to HTTPS is the proxy's job, since it holds the public ports.
    SILENCED_SYSTEM_CHECKS.append("security.W008")
# Browsers ignore this header over plain HTTP, and log an error for it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

# The most bytes that a request's body may have. ops.server.request_size refuses more.
MAX_BODY_BYTES = 64 * 1024
# The same for a roster of 5 MB with its form. Django has one limit for all pages, so it gets this.
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 1024 * 1024 + MAX_BODY_BYTES
