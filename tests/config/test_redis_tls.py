"""`rediss://`, against a Redis on loopback whose certificate nobody has signed."""

import shutil
import subprocess

import pytest

from tests.support.redis_server import RedisServer, free_port
from tests.support.site import Site

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("openssl") and shutil.which("redis-server")),
        reason="needs openssl and redis-server on PATH",
    ),
]
CONNECT = "from config.celery import app; app.connection().default_channel.client.ping()"


def test_the_broker_needs_a_certificate_that_is_trusted_and_names_it(tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=redis"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate),
        ],
        check=True,
    )
    server = RedisServer("redis-server", tmp_path)
    server.command += ["--tls-port", str(port), "--tls-auth-clients", "no"]
    server.command += ["--tls-key-file", key, "--tls-cert-file", certificate]

    def connect(host, query=""):
        site = Site(tmp_path, {"REDIS_URL": f"rediss://{host}:{port}/0{query}"})
        return site.manage("shell", "--command", CONNECT)

    server.start()
    try:
        assert "CERTIFICATE_VERIFY_FAILED" in connect("127.0.0.1").stderr
        assert "Hostname mismatch" in connect("localhost", f"?ssl_ca_certs={certificate}").stderr
        assert connect("127.0.0.1", f"?ssl_ca_certs={certificate}").returncode == 0
    finally:
        server.kill()
