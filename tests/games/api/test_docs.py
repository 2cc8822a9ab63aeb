"""The example in docs/api.md and the OpenAPI page, on the real server."""

import json
import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from games.registry import GAMES
from tests.support.browser import assert_accessible
from tests.support.http import fetch
from tests.support.site import ROOT


@pytest.fixture(scope="module")
def token(site):
    return site.manage("api_token", "robot", "--create").stdout.splitlines()[-1]


@pytest.mark.parametrize("game", GAMES)
def test_the_example_bot_plays_a_match_to_its_end(site, token, game, tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    (tmp_path / "bot.py").write_text(example)

    # -S leaves it nothing but the standard library.
    bot = subprocess.run(
        [sys.executable, "-S", tmp_path / "bot.py", site.url, game],
        env={**os.environ, "STAMMTISCH_TOKEN": token},
        capture_output=True,
        text=True,
        timeout=120,
    )

    assert bot.returncode == 0, bot.stderr
    path = "/api/v1" + re.search(r"/matches/[\w-]+", bot.stdout)[0]
    headers = {"Authorization": f"Bearer {token}"}
    match = json.loads(fetch(site, path, headers=headers).content)
    record = json.loads(fetch(site, f"{path}/record", headers=headers).content)
    assert match["status"] == "finished"
    assert f"Totals: {match['totals']}" in bot.stdout
    assert {action["by"] for action in record["rounds"][0]["actions"]} == {"player", "bot"}
    assert token not in site.output


def test_the_openapi_page_makes_a_match_with_no_outside_host(site, token, new_page):
    page, addresses = new_page(), []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(f"{site.url}/api/")
    expect(page.get_by_text("Create Match")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".btn-done").click()
    page.get_by_text("Create Match").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"status": "playing"')
    assert all(address.startswith((site.url, "data:")) for address in addresses)
