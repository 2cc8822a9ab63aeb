"""Selenium, driving WebKitGTK on a display of its own. WebKit is the engine of every iPhone."""

import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

PROGRAMS = ("WebKitWebDriver", "Xvfb", "xauth")
#: A build machine has no graphics card, no message bus and no desktop to keep settings.
BARE_DESKTOP = {
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "GDK_BACKEND": "x11",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


@contextmanager
def own_display(folder):
    """Start an X server on a free number. Gives the environment in which a program finds it."""
    authority, cookie = folder / "Xauthority", secrets.token_hex(16)

    def admit(display):
        subprocess.run(["xauth", "-q", "-f", authority, "add", display, ".", cookie], check=True)

    authority.touch()
    admit(":0")  # The server reads only the cookie, and then chooses its number.
    command = ["Xvfb", "-displayfd", "1", "-auth", authority, "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()  # Written once it takes connections.
            assert number, "Xvfb did not start"
            admit(f":{number}")
            yield {"DISPLAY": f":{number}", "XAUTHORITY": str(authority)}
        finally:
            server.terminate()


@pytest.fixture
def webkit(tmp_path):
    """A WebDriver with a narrow window, and with no cookies yet."""
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        pytest.skip(f"needs {', '.join(missing)} on PATH: install webkit2gtk-driver, xvfb, xauth")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with own_display(tmp_path) as display:
        env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), **BARE_DESKTOP, **display}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=env)) as driver:
            driver.set_window_size(360, 700)  # Its toolbar keeps it about 450 pixels wide.
            yield driver
