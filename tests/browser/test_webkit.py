"""Both games and a replay in WebKit. The opponent moves through the services."""

from random import Random

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from games.models import Match
from games.services.seats import resign
from tests.browser.sessions import session_cookie
from tests.support.matches import play, seat_at, started_match

pytestmark = [
    pytest.mark.slow,
    # Selenium warns of a call that it makes itself.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

#: The middle of an element, once the scripts have run and a click there would reach it.
MIDDLE = """
const element = document.querySelector(arguments[0]);
if (!element || document.readyState !== "complete") return null;
const { x, y, width, height } = element.getBoundingClientRect();
const middle = [x + width / 2, y + height / 2].map(Math.round);
return element.contains(document.elementFromPoint(...middle)) ? middle : null;
"""
#: Steps back and forth, each as soon as the last is shown. Gives the errors that the page raised.
STEP_QUICKLY = """
const [steps, done] = arguments;
const errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("htmx:onLoadError", ({ detail }) => done([String(detail.error)]));
let taken = 0;
function step() {
  if (taken === steps) return done(errors);
  document.querySelector(`[data-step="${taken++ % 2 ? -1 : 1}"]`).click();
}
addEventListener("htmx:afterSettle", ({ target }) => target.id === "table" && setTimeout(step));
step();
"""
#: WebKit's ration is for a span of time, which a slow machine would outlast. This one is for good.
RATION_ADDRESSES = """
const replace = history.replaceState.bind(history);
let left = 100;
history.replaceState = (...values) => {
  if (left-- <= 0) throw new DOMException("Too many addresses", "SecurityError");
  replace(...values);
};
"""


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 120, poll_frequency=0.2)
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        """By position, since the driver cannot locate the groups of a drawing by itself."""
        x, y = self.until(lambda: self.driver.execute_script(MIDDLE, selector), selector)
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def count(self, selector):
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))


def new_match(game):
    match = started_match(game=game, turn_seconds=600)
    return match.id, match.get_absolute_url(), session_cookie(seat_at(match, 0).player)


def reply(match_id, action=None):
    play(Match.objects.get(pk=match_id), action)


def give_up_after_four_moves(match_id):
    match = Match.objects.get(pk=match_id)
    for _ in range(4):
        play(match, match.rules.timeout_action(match.round.current_state(), Random(0)))
        match.refresh_from_db()
    resign(seat=seat_at(match, 1))


def sit_down(site, webkit, game):
    match_id, path, cookie = site.call(new_match, game)
    webkit.get(f"{site.url}/rules/")
    webkit.add_cookie(cookie)
    webkit.get(site.url + path)
    return Page(webkit), match_id


def test_tiles_are_laid_and_the_replies_arrive(site, webkit):
    page, match_id = sit_down(site, webkit, "zaxo")
    for laid in (0, 2):
        page.find("[data-your-turn]")
        page.click("[data-tile]:not([data-fits=''])")
        page.click("[data-cell][data-fit=yes]")
        page.click("#zx-submit:enabled")
        page.until(lambda laid=laid: page.count("[data-at]") == laid + 1, "the tile")
        site.call(reply, match_id)
        page.until(lambda laid=laid: page.count("[data-at]") == laid + 2, "the reply")

    assert webkit.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_pieces_are_moved_and_a_move_is_challenged(site, webkit):
    page, match_id = sit_down(site, webkit, "chaos")

    def act(number, *squares):
        page.find(f"#ch-board[data-actions='{number - 1}']:not([data-playing])")
        for square in squares:
            page.click(f"[data-square={square}]")
        page.click("#ch-submit:enabled")
        page.find(f"#ch-board[data-actions='{number}']")

    act(1, "b1", "b2")
    site.call(reply, match_id, "a5-b5")
    act(3, "c8", "c7")
    site.call(reply, match_id, "h4-g4")
    act(5, "g4")

    assert "You owe 1 piece." in page.find("#ch-standing").get_property("textContent")


def test_a_replay_bears_many_quick_steps_and_its_address_follows(site, webkit):
    page, match_id = sit_down(site, webkit, "zaxo")
    site.call(give_up_after_four_moves, match_id)
    page.click(".result a.button[href$='/rounds/1/']")
    page.find(".replay-frame")
    page.until(lambda: webkit.execute_script("return document.readyState") == "complete", "scripts")

    webkit.set_script_timeout(300)
    webkit.execute_script(RATION_ADDRESSES)
    assert webkit.execute_async_script(STEP_QUICKLY, 60) == []

    page.find("#move").send_keys(Keys.END)
    page.until(lambda: webkit.current_url.endswith("?move=4"), "the address")
    webkit.refresh()
    assert page.count("[data-at]") == 4


def test_a_link_is_copied_without_the_clipboard_of_a_secure_page(site, webkit):
    page, _ = sit_down(site, webkit, "zaxo")
    webkit.execute_script("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    page.click("#panel-toggle")
    page.click("#share")
    page.until(lambda: page.find("#share").text == "Link copied", "the button to say so")

    page.click("#chat summary")
    page.click("#chat-form [name=text]")
    field = page.find("#chat-form [name=text]")
    field.send_keys(Keys.CONTROL, "v")
    page.until(lambda: field.get_property("value") == webkit.current_url, "the pasted link")
