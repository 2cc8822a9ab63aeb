"""Prometheus metrics, for whoever has the token."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotFound
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder

from ops.monitoring.collector import SiteCollector

registry = CollectorRegistry()
registry.register(SiteCollector())
ProcessCollector(registry=registry)
_request_seconds = Histogram(
    "stammtisch_request_seconds",
    "How long this process took to answer.",
    ["view", "method", "status"],
    buckets=[0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registry=registry,
)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return HttpResponseNotFound()
    given = request.headers.get("Authorization", "")
    if not constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=HTTPStatus.UNAUTHORIZED, headers={"WWW-Authenticate": "Bearer"})
    encode, content_type = choose_encoder(request.headers.get("Accept", ""))
    return HttpResponse(encode(registry), content_type=content_type)


def observe(request: HttpRequest, response: HttpResponseBase, seconds: float) -> None:
    """No label repeats what a client sent, so their number is bounded and none is a secret."""
    view = request.resolver_match.view_name if request.resolver_match else "other"
    method = request.method if request.method in {"GET", "POST"} else "other"
    _request_seconds.labels(view, method, f"{response.status_code // 100}xx").observe(seconds)
