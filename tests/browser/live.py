"""Watches what a live page hears and asks."""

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


def reload_counting_events(page):
    """Returns once the page has asked for all that the opening of its stream calls for."""
    page.add_init_script(COUNT_EVENTS)
    page.reload()
    page.wait_for_function(
        "() => window.refreshed && !document.querySelector('.htmx-request, #chat-log:empty')"
    )


def wait_for_events(page, count):
    page.wait_for_function("count => window.changes >= count", arg=count)
