"""Undocumented parts of libraries that we replace, extend or call.

When one has changed, read our module against the new source, and then renew the digest here.
"""

import inspect
from hashlib import sha256
from pkgutil import resolve_name

import pytest
from django.core.cache.backends.redis import RedisCache

from ops.cache import ForgivingRedisCache

RELIED_ON = {
    "ops.server.handlers": {
        "django.core.handlers.asgi:ASGIHandler": "22f8000a",
        "django.core.handlers.base:BaseHandler": "3b953be6",
        "django.core.handlers.exception:convert_exception_to_response": "a297ae86",
    },
    "ops.server.web": {
        "uvicorn.protocols.http.httptools_impl:HttpToolsProtocol": "94a148c6",
        "uvicorn:Server.startup": "2aa1d70a",
        "uvicorn:Server.shutdown": "287fcc76",
    },
    "ops.server.upgrades": {"uvicorn.protocols.http.httptools_impl:HttpToolsProtocol": "94a148c6"},
    "ops.server.workers": {
        "celery.beat:Service.start": "e3c9a3b4",
        "celery.worker.loops:synloop": "0b746e52",
        "celery.worker.state:maybe_shutdown": "e15d0ed4",
        "celery.worker.state:task_accepted": "fc90a50f",
        "celery.worker:WorkController.setup_instance": "7a05929c",
    },
    "ops.server.scheduler": {
        "celery.beat:Scheduler.tick": "cee54aab",
        "celery.beat:Scheduler.apply_entry": "62b889b5",
    },
    "ops.server.celery_app": {"celery.fixups.django:DjangoFixup.install": "5f16f755"},
    "ops.postgresql.base": {
        "django.db.backends.postgresql.base:DatabaseWrapper.get_new_connection": "acc4e253",
    },
    "ops.management.commands.makemessages": {
        "django.core.management.commands.makemessages:Command.write_po_file": "d70e1fe5",
    },
    "ops.backups.schema": {
        "django.db.migrations.graph:MigrationGraph.make_state": "c7041b4a",
        "django.db.migrations.loader:MigrationLoader.build_graph": "2c773e3b",
    },
}


def digest(name):
    return sha256(inspect.getsource(resolve_name(name)).encode()).hexdigest()[:8]


@pytest.mark.parametrize("ours", RELIED_ON)
def test_what_a_module_relies_on_is_as_it_was_when_last_read(ours):
    assert resolve_name(ours)
    assert {name: digest(name) for name in RELIED_ON[ours]} == RELIED_ON[ours]


def test_the_cache_forgives_every_call_that_djangos_sends_to_redis():
    def methods(cache):
        return {name for name, value in vars(cache).items() if inspect.isfunction(value)}

    # Nothing of ours clears the cache, and the other sends nothing.
    assert methods(RedisCache) - methods(ForgivingRedisCache) == {"clear", "get_backend_timeout"}
