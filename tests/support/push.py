"""A push service on loopback. It holds the browsers' keys too, and so reads what it gets."""

import json
import os
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from accounts.tasks import sweep_push
from core.guarded_client import GUARDS


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        key, auth = self.server.secrets[self.path]
        plain = http_ece.decrypt(body, private_key=key, auth_secret=auth).decode()
        status, headers = self.server.answers.pop(0) if self.server.answers else (201, {})
        self.server.received.append(
            SimpleNamespace(
                **json.loads(plain), plain=plain, size=len(body), headers=self.headers, to=self.path
            )
        )
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *args):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        #: `answers` holds the next replies, as a status and headers.
        self.secrets, self.answers, self.received = {}, [], []

    def subscription(self):
        """What a browser would hand to the site."""
        key, auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        path = f"/{len(self.secrets)}"
        self.secrets[path] = key, auth
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        endpoint = f"http://127.0.0.1:{self.server_port}{path}"
        return {"endpoint": endpoint, "p256dh": _text(point), "auth": _text(auth)}

    def subscribe(self, user):
        return user.devices.create(**self.subscription())


@pytest.fixture
def push_service(monkeypatch):
    monkeypatch.setattr(GUARDS, "ip_filter_allow_loopback_ips", True)
    with PushService() as service:
        Thread(target=service.serve_forever, args=[0.01]).start()
        yield service
        service.shutdown()


@pytest.fixture
def pushes(push_service, time):
    """What arrives if the sweep runs now, and again after some seconds."""

    def collect(seconds=30):
        push_service.received.clear()
        for wait in (0, seconds):
            time.passes(wait)
            sweep_push()
        return list(push_service.received)

    return collect
