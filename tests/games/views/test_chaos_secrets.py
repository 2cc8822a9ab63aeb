from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Round
from tests.games.chaos.rules.twins import twin
from tests.support.matches import fresh, play, started_match

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_positions_that_differ_only_in_colours_give_everybody_the_same_bytes(
    time, client_at, players
):
    match, rng = started_match(*"ABCD"[:players], game="chaos"), Random(players)
    clients = [Client(), *(client_at(match, position) for position in range(players))]

    def all_that_is_shown():
        illegal = {"version": fresh(match).version, "action": "c1-c5"}
        pages = [client.get(match.get_absolute_url(), headers=HTMX) for client in clients]
        url = reverse("games:play", args=[match.id])
        pages += [client.post(url, illegal, headers=HTMX) for client in clients[1:]]
        pages.append(clients[0].get(reverse("games:record", args=[match.id])))
        return [page.content for page in pages]

    for _ in range(3):
        for _ in range(3):
            play(match, rng=rng)
        before, round_ = all_that_is_shown(), Round.objects.get()
        state = round_.current_state()
        round_.store(twin(state, rng))
        round_.save()
        assert round_.current_state() != state
        assert all_that_is_shown() == before
