"""Brings browsers to a table, whatever the game."""

import re

from games.models import Round

#: What htmx logs when a move overtakes a refresh and cancels it.
ABORTS = ("htmx:sendAbort", "htmx:afterRequest")

NAMES = ("Anna", "Ben", "Cleo", "Dirk")


def gather_players(site, new_page, game, sizes, *, rounds=1, **options):
    """Seat a player on a screen of each size."""
    options.setdefault("allow_errors", ABORTS)
    host, *guests = pages = [new_page(size, **options) for size in sizes]
    host.goto(f"{site.url}/new/{game}/")
    host.locator("[name=name]").fill(NAMES[0])
    host.get_by_role("radio", name=str(len(pages))).check()
    host.get_by_label("Rounds").fill(str(rounds))
    host.get_by_role("button", name="Set the table").click()
    link = host.get_by_label("Invitation link", exact=True).input_value()
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.goto(link)
        guest.locator("[name=name]").fill(name)
        guest.get_by_role("button", name="Take a seat").click()
    return pages


def seat_players(site, new_page, game, sizes, **options):
    """Gather the players, and have all say that they are ready."""
    pages = gather_players(site, new_page, game, sizes, **options)
    for page in pages:
        page.get_by_role("button", name="I am ready").click()
    return pages


def _update_state(match_id, dumped):
    Round.objects.filter(match=match_id).update(state=dumped)


def store_state(site, pages, dumped):
    """Put a position into the server's database, and show it on these pages."""
    match_id = re.search(r"/matches/([^/]+)/", pages[0].url)[1]
    site.call(_update_state, match_id, dumped)
    for page in pages:
        page.reload()
