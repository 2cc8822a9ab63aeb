"""Answers probes, and times every other request."""

from collections.abc import Callable
from time import perf_counter

from django.http import HttpRequest, HttpResponseBase

from ops.monitoring.health import healthz
from ops.monitoring.metrics import metrics, observe

Handler = Callable[[HttpRequest], HttpResponseBase]

#: A probe calls a process by whatever address it has, so these come before the check of the host.
PROBES: dict[str, Handler] = {"/healthz": healthz, "/metrics": metrics}


def monitor(get_response: Handler) -> Handler:
    def answer(request: HttpRequest) -> HttpResponseBase:
        if probe := PROBES.get(request.path):
            return probe(request)
        began = perf_counter()
        response = get_response(request)
        observe(request, response, perf_counter() - began)
        return response

    return answer
