"""Every address, as its rightful user sees it, may be framed only if it is an embed."""

import pytest

from leagues.models import Club
from ops.monitoring.middleware import PROBES
from tests.access.rules import RULES
from tests.access.visits import Visitor, all_urls, undone
from tests.access.world import World


@pytest.mark.slow
def test_only_the_embeds_may_be_framed(db, settings, tmp_path):
    settings.EMAIL_URL = "memorymail://"
    settings.DATA_DIR = tmp_path
    world = World()
    Club.objects.update(is_public=True)
    framed = set()

    for url in all_urls():
        path = world.path_to(url)
        if path in PROBES:  # They are no pages, and are answered ahead of the middleware.
            continue
        with undone():
            visitor = Visitor(world.people.get(RULES[url.name].rightful))
            response = visitor.client.get(path, headers=visitor.headers)
        policy = response.get("Content-Security-Policy", "")
        if response.get("X-Frame-Options") != "DENY" or "frame-ancestors 'none'" not in policy:
            framed.add(url.name)

    assert framed == {"leagues:embed", "leagues:series_embed"}
