"""No test here may open the database, which proves that a lesson needs none."""

import pytest
from django.urls import reverse
from django.utils import translation

from games.protocols.lessons import Missed
from games.registry import GAMES, lesson_of


def url(game, number):
    return reverse("games:lesson", args=[game, number])


@pytest.mark.parametrize("game", GAMES)
def test_each_step_can_be_shown_and_the_last_leads_to_the_easy_bot(client, game):
    last = len(lesson_of(game).steps)
    for number in range(1, last + 1):
        onward = (
            url(game, number + 1) if number < last else reverse("games:play_a_bot", args=[game])
        )
        assert onward not in client.get(url(game, number)).text
        assert onward in client.get(url(game, number), {"show": ""}).text


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("c2-d3", "That is a single step."),
        ("c2-c7", "A piece goes one square"),
        ("", "That is not a Chaos action."),
        ("<b>" * 1000, "That is not a Chaos action."),
    ],
    ids=["missed", "illegal", "empty", "nonsense"],
)
def test_a_failed_attempt_gets_its_reason_and_the_same_position(client, action, reason):
    response = client.get(url("chaos", 2), {"action": action}, headers={"HX-Request": "true"})
    assert reason in response.text
    assert 'data-actions="6"' in response.text
    assert 'id="action-form"' in response.text


def test_a_failed_second_tile_keeps_the_first(client):
    first = "BYBRYR@1,1"
    response = client.get(url("zaxo", 4), {"draft": first, "action": f"{first} GGYYBB@0,2"})
    assert "These two tiles close no line" in response.text
    assert f'data-draft="{first}"' in response.text


@pytest.mark.parametrize(("game", "number"), [("chess", 1), ("zaxo", 0), ("zaxo", 5)])
def test_a_step_that_does_not_exist_is_not_found(client, game, number):
    assert client.get(url(game, number)).status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_leads_to_the_lesson(client, game):
    page = client.get(reverse("games:rules", args=[game]))
    assert reverse("games:lesson", args=[game]) in page.text


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_last_zaxo_step_calls_its_button_by_its_label(language):
    lesson = lesson_of("zaxo")
    with pytest.raises(Missed) as miss:
        lesson.attempt(lesson.steps[-1], "BYBRYR@1,1")
    with translation.override(language):
        label = translation.gettext("Try two tiles")
        assert label in translation.gettext(lesson.steps[-1].task)
        assert label in miss.value.translated(translation.gettext)
