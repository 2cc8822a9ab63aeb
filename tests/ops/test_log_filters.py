import logging

from django.urls import resolve, reverse

from ops.logs.filters import REPEAT_SECONDS, DropRepeats, HidePaths


def warning(message, *args, **extra):
    fields = {"name": "games", "levelno": logging.WARNING, "msg": message, "args": args}
    return logging.makeLogRecord(fields | extra)


def test_a_secret_link_is_logged_as_its_route(rf):
    request = rf.get(reverse("accounts:setup", args=["very-secret"]))
    request.resolver_match = resolve(request.path)
    record = warning("Forbidden: %s", request.path, request=request)

    assert HidePaths().filter(record)
    assert "very-secret" not in record.getMessage()
    assert record.getMessage().startswith("Forbidden: /accounts/setup/")


def test_a_lasting_fault_is_logged_once_a_minute_and_hides_no_other():
    repeats = DropRepeats()

    assert repeats.filter(warning("%s is away", "Redis"))
    assert not repeats.filter(warning("%s is away", "Redis"))
    assert repeats.filter(warning("%s is away", "PostgreSQL"))
    repeats.since -= REPEAT_SECONDS + 1
    assert repeats.filter(warning("%s is away", "Redis"))
