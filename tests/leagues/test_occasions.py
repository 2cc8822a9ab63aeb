import pytest
from django.urls import reverse
from django.utils import translation

from accounts.models import User
from games.models import Match
from leagues.exports.calendar import feed_path
from leagues.wording.occasions import translate_occasion
from tests.support.disputes import dispute_on
from tests.support.leagues import entry_of, make_club, make_league, open_matchday, play_matchday
from tests.support.mail import waiting_mails

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("Winter · Matchday 2", "Winter · Spieltag 2"),
        ("Winter · Matchday 52", "Winter · Spieltag 52"),
        ("Winter · Final table", "Winter · Finaltisch"),
        ("A · Matchday 1 · Matchday 3", "A · Matchday 1 · Spieltag 3"),
        ("Club night", "Club night"),
        ("Matchday 2", "Matchday 2"),
        ("", ""),
    ],
)
def test_an_occasion_stored_in_either_language_is_read_in_both(english, german):
    for language, words in ("en-gb", english), ("de", german):
        with translation.override(language):
            assert translate_occasion(english) == translate_occasion(german) == words


def test_a_german_reader_of_an_english_club_gets_german_on_every_page(client):
    league = make_league(["Anna", "Ben"], clock_kind="correspondence")
    running = open_matchday(league, 2).tables.get().match
    league.matchdays.filter(number=1).update(in_person=True)
    over = play_matchday(league, 1).tables.get().match
    assert Match.objects.get(pk=running.pk).occasion == "Winter league · Matchday 2"
    User.objects.filter(name="Anna").update(language="de")
    anna = User.objects.get(name="Anna")
    client.force_login(anna)
    for path in [
        *(running.get_absolute_url(), over.get_absolute_url()),
        *(reverse("games:home"), reverse("games:vacation")),
        reverse("leagues:player", args=[anna.public_id]),
    ]:
        text = client.get(path).text
        assert "Winter league · Spieltag" in text, path
        assert "Matchday" not in text, path


def test_mail_names_the_matchday_in_its_readers_language(mail_server):
    league = make_league(2, clock_kind="correspondence", turn_seconds=86400)
    league.club.members.update(email="all@club.example")
    User.objects.update(language="de")
    dispute_on(open_matchday(league, 2).tables.get().match)
    mails = waiting_mails()
    assert any(mail.subject.startswith("Winter league · Spieltag 2: ") for mail in mails)
    assert any("Winter league · Spieltag 2: Zaxo gegen" in mail.body for mail in mails)


@pytest.mark.parametrize(
    ("own", "clubs", "words"),
    [("de", "", "Spieltag 2"), ("", "de", "Spieltag 2"), ("en-gb", "de", "Matchday 2")],
)
def test_a_calendar_program_gets_the_members_language_or_the_clubs(client, own, clubs, words):
    league = make_league(["Anna"])
    User.objects.filter(name="Anna").update(language=own)
    User.objects.filter(name="Olga").update(language=clubs)
    assert words in client.get(feed_path(league, entry_of(league, "Anna").member)).text


@pytest.mark.parametrize(
    ("headers", "words"), [({}, "Spieltag 2"), ({"Accept-Language": "en"}, "Matchday 2")]
)
def test_a_public_calendar_is_in_the_clubs_language_unless_another_is_asked_for(
    client, headers, words
):
    league = make_league(0, club=make_club(is_public=True))
    User.objects.update(language="de")
    assert words in client.get(feed_path(league, None), headers=headers).text
