"""Watches what a live page hears and asks."""

from tests.support.site import wait_until

COUNT_EVENTS = """
window.changes = window.draws = 0;
addEventListener("htmx:afterOnLoad", ({target}) => (window.refreshed ||= target.dataset.stream));
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    this.addEventListener("changed", () => (window.changes += 1));
    this.addEventListener("draw", () => (window.draws += 1));
  }
};
"""


def is_refresh(url):
    return "seen=" in url and "/chat" not in url


def refresh(page):
    """On SQLite, what `site.call` changes wakes no stream."""
    page.evaluate("htmx.trigger('#table', 'refresh')")


def hold_next_refresh(page):
    """Ask for a refresh, and keep it from the server. Returns its route."""
    held = []
    page.route(is_refresh, lambda route: held.append(route), times=1)
    refresh(page)
    # Playwright calls the handler only while it is asked to do something.
    return wait_until(lambda: page.wait_for_timeout(1) or held)[0]


def reload_counting_events(page):
    """Returns once the page has asked for all that the opening of its stream calls for."""
    page.add_init_script(COUNT_EVENTS)
    page.reload()
    page.wait_for_function(
        "() => window.refreshed && !document.querySelector('.htmx-request, #chat-log:empty')"
    )


def wait_for_events(page, count):
    page.wait_for_function("count => window.changes >= count", arg=count)
