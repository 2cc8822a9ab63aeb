"""A sealed match in German, on two phones, from the links in real mail."""

import re
from dataclasses import replace

from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Notice, User
from accounts.notices.channels import MAIL
from games.zaxo.rules import game
from games.zaxo.rules.state import State
from tests.browser import zaxo
from tests.browser.matches import ABORTS
from tests.support.browser import assert_accessible
from tests.support.mail import body, give_address
from tests.support.redis_server import free_port
from tests.support.site import wait_until

PASSWORD = "drei Plättchen im Ring"


def sign_up():
    for name in ("Anna", "Ben"):
        user = User.objects.create_user(name.lower(), password=PASSWORD, name=name, language="de")
        give_address(user, f"{user.username}@example.org")


def end_the_quiet():
    now = timezone.now()
    Notice.objects.exclude(mail_due=None).update(created_at=now - MAIL.wait, mail_due=now)


class Player(zaxo.Table):
    LABELS = {"Try two tiles": "Doppelzug", "Cancel try": "Verwerfen"}

    def __init__(self, page, name):
        super().__init__(page)
        self.name = name
        self.address = f"{name.lower()}@example.org"

    def button(self, name):
        return super().button(self.LABELS.get(name, name))

    def sign_in(self):
        self.page.locator("[name=login]").fill(self.name.lower())
        self.page.locator("[name=password]").fill(PASSWORD)
        self.page.get_by_role("button", name="Anmelden", exact=True).tap()
        self.page.wait_for_url(lambda url: "/login/" not in url)

    def open_turn(self):
        self.button("Meinen Zug öffnen").tap()
        expect(self.prompt).to_be_visible()
        expect(self.page.get_by_role("timer")).to_have_text(re.compile(r"^(2:00|1:\d\d)$"))


def test_a_sealed_match_is_played_in_german_from_the_mailed_links(new_site, new_page, mail_server):
    port = free_port()
    site = new_site(EMAIL_URL=mail_server.url, STAMMTISCH_URL=f"http://127.0.0.1:{port}")
    site.port = port
    site.start().call(sign_up)
    anna, ben = players = [
        Player(new_page("phone", locale="de-DE", allow_errors=ABORTS), name)
        for name in ("Anna", "Ben")
    ]

    def follow_mail(player, subject):
        def arrived():
            site.call(end_the_quiet)
            return [mail for mail in mail_server.to(player.address) if subject in mail["Subject"]]

        [mail] = wait_until(arrived)
        mail_server.messages.remove(mail)
        link = re.search(r"http\S+matches\S+", body(mail))[0]
        assert f'href="{link}"' in body(mail, "html")
        player.page.goto(link)

    anna.page.goto(f"{site.url}/accounts/login/?next=/new/zaxo/")
    anna.sign_in()
    anna.page.get_by_role("radio", name="2", exact=True).check()
    anna.page.get_by_role("combobox", name="Platz 2").select_option("invite")
    anna.page.locator(".invitee input:visible").fill("Ben")
    anna.page.get_by_label("Runden").fill("1")
    anna.page.get_by_role("radio", name="Versiegelt").check()
    assert_accessible(anna.page)
    anna.button("Tisch eröffnen").tap()

    follow_mail(ben, "Anna lädt dich zu einer Partie Zaxo ein")
    ben.sign_in()
    ben.button("Annehmen").tap()

    follow_mail(anna, "Du bist in einer Partie am Zug")
    expect(anna.page.get_by_role("timer")).to_have_text("3 Tage")
    assert anna.hand == ()
    assert_accessible(anna.page)
    anna.open_turn()
    assert_accessible(anna.page)
    # No page shows Ben's hand yet, so the first move is chosen without it.
    state = State(layout={}, hands=(anna.hand, anna.hand), stock=(), turn=0)
    first = zaxo.eager_action(state)
    anna.play(first)
    expect(anna.page.locator(".status-turn")).to_have_text("Ben ist am Zug")

    follow_mail(ben, "Du bist in einer Partie am Zug")
    expect(ben.tiles).to_have_count(0)
    ben.open_turn()
    expect(ben.tiles).to_have_count(1)
    state = game.apply(replace(state, hands=(state.hands[0], ben.hand)), 0, first)

    while True:
        action = zaxo.eager_action(state)
        players[state.turn].play(action)
        state = game.apply(state, state.turn, action)
        if state.turn is None:
            break
        mover = players[state.turn]
        mover.page.reload()
        expect(mover.tiles).to_have_count(len(state.layout) - 1)
        mover.open_turn()
        expect(mover.tiles).to_have_count(len(state.layout))

    winner, loser = players[state.winner], players[1 - state.winner]
    expect(winner.page.get_by_role("heading", name="Du gewinnst die Partie!")).to_be_visible()
    follow_mail(loser, "Deine Partie ist zu Ende")
    expect(loser.page.locator(".result h2")).to_have_text(f"{winner.name} gewinnt die Partie")
    expect(loser.tiles).to_have_count(len(state.layout))
    assert_accessible(loser.page)
