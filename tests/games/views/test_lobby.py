import pytest
from django.urls import reverse

from accounts.guests import new_guest
from games.models import Invitation, Match, Seat
from games.registry import GAMES
from games.services import seats
from leagues.tasks import sweep_leagues
from tests.support.matches import make_user, seat_at, started_match, waiting_match
from tests.support.seeks import USUAL

pytestmark = pytest.mark.django_db


def test_equal_offers_share_a_row_with_the_hosts_rating_and_guests_are_marked(client):
    anna, gus = make_user("Anna"), new_guest("Gus")
    gus.save()
    seats.resign(seat=seat_at(started_match(anna, "Ben"), 1))
    sweep_leagues()
    oldest, *_ = [waiting_match(anna, None, public=True, **USUAL) for _ in range(3)]
    waiting_match(gus, None, None, game="chaos", public=True)
    sealed = waiting_match("Cleo", None, public=True, clock_kind="sealed", arrive_seconds=3 * 86400)

    def offers(**query):
        return client.get(reverse("games:lobby"), query).context["offers"]

    assert [offer[:3] for offer in offers(pace="slow")] == [
        (sealed, 1, None),
        (oldest, 3, anna.ratings.get().after.number),
    ]
    assert [
        len(offers(**query)) for query in ({}, {"game": "chaos"}, {"players": 4}, {"game": "x"})
    ] == [3, 1, 0, 3]
    page = " ".join(client.get(reverse("games:lobby")).text.split())
    assert "3 days a turn (slow, sealed)" in page
    assert page.count(">guest<") == 1
    assert reverse("games:join", args=[oldest.id]) in page


def test_the_form_remembers_the_terms_that_the_player_chose(client):
    client.force_login(anna := make_user())
    waiting_match(anna, None, None, **USUAL | {"turn_seconds": 2 * 86400})
    client.post(reverse("games:play_a_bot", args=["zaxo"]))
    form = client.get(reverse("games:new")).context["form"]
    names = "players", "rounds", "clock", "slow_seconds", "turn_seconds"
    assert [form[name].value() for name in names] == [3, 1, "correspondence", 2 * 86400, 120]


def test_the_length_of_a_slow_match_is_told(client):
    turns = 4 * GAMES["zaxo"].typical_turns(2)
    page = client.get(reverse("games:length"), {"rounds": 4}).text
    assert f"about {turns} turns. That is {turns // 4} days" in page
    assert not client.get(reverse("games:length"), {"clock": "live"}).text.strip()


def test_a_challenge_reaches_that_very_player(client):
    make_user("Gus")
    (gus := new_guest("Gus")).save()
    url = f"{reverse('games:new')}?challenge={gus.public_id}"
    assert url in client.get(reverse("leagues:player", args=[gus.public_id])).text
    form = client.get(url).context["form"]
    client.post(url, {field.name: field.value() for field in form if field.value()})
    invitation = Invitation.objects.get()
    assert (invitation.player, invitation.seat.match.is_slow) == (gus, True)


@pytest.mark.parametrize(
    ("bot", "offered"), [("easy", "casual"), ("casual", "medium"), ("strong", None)]
)
def test_a_win_offers_the_next_level(client, bot, offered):
    match = started_match("Anna", Seat.Bot(bot))
    client.force_login(match.host)
    seats.resign(seat=seat_at(match, 1))
    assert client.get(match.get_absolute_url()).context["table"].next_bot == offered
    client.post(reverse("games:play_a_bot", args=["zaxo"]), {"bot": offered or "none"})
    assert seat_at(Match.objects.latest("created_at"), 1).bot == (offered or "easy")
