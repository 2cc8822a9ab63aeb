"""A reported chat message becomes a dispute."""

import pytest
from django.urls import reverse

from games.services.chat import say
from leagues.disputes.selectors.access import disputes_heard_by
from tests.support.disputes import administrator
from tests.support.matches import seat_at, started_match, waiting_match


@pytest.mark.parametrize("make", [started_match, waiting_match])
def test_a_report_puts_the_message_before_an_arbiter(db, client, make):
    match = make()
    say(seat=seat_at(match, 1), text="Good luck")
    message = say(seat=seat_at(match, 1), text="I am <red>")
    client.force_login(seat_at(match, 0).player)
    url = f"{reverse('disputes:raise', args=[match.id])}?message={message.pk}"
    report = reverse("moderation:report", query={"match": match.id, "message": message.pk})
    assert url in client.get(report).text
    assert "I am &lt;red&gt;" in client.get(url).text

    page = client.post(url, {"kind": "talk", "text": "He named his colour."}, follow=True)
    assert "I am &lt;red&gt;" in page.text
    dispute = disputes_heard_by(administrator()).get()
    assert dispute.message == message

    client.force_login(administrator())
    desk = client.get(reverse("admin:disputes_dispute_change", args=[dispute.id]))
    assert "I am &lt;red&gt;" in desk.text
    assert desk.text.count(">reported<") == 1


def test_only_a_message_of_this_match_can_be_reported(db, client):
    match = started_match()
    foreign = say(seat=seat_at(started_match(), 0), text="Elsewhere")
    client.force_login(seat_at(match, 0).player)
    for message in (foreign.pk, "", "x", 10**30):
        page = client.get(reverse("disputes:raise", args=[match.id]), {"message": message})
        assert page.status_code == 404
