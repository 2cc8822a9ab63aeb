from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from leagues.exports.calendar import feed_path
from leagues.models import Post
from leagues.services import dates, tables
from leagues.tasks import sweep_leagues
from leagues.wording.posts import facts_of, words_for
from tests.support.leagues import day, make_league, open_matchday, organiser_of, play_matchday
from tests.support.mail import waiting_mails

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    league = make_league(4, agreed_matchdays=1, has_final=True, table_size=2)
    play_matchday(league, 1)
    return league


def said(post):
    words = words_for(facts_of(post))
    return " ".join([words.headline, *words.sentences])


def test_those_who_miss_the_final_are_never_told_of_a_bye(client, league, mail_server):
    league.club.members.update(email="all@club.example")
    final = open_matchday(league, 2)
    sweep_leagues()
    mails = [mail for mail in waiting_mails() if "Standings" not in mail.subject]
    assert sorted(mail.subject for mail in mails) == [
        *["Winter league: You are not at the final table"] * 2,
        *["Winter league: You play at the final table"] * 2,
    ]

    missed = final.attendances.filter(table=None).first()
    client.force_login(missed.player.user)
    pages = [client.get(final.get_absolute_url()), client.get(feed_path(league, missed.player))]
    client.force_login(organiser_of(league.club))
    for name, *args in ["matchday_desk"], ["print_seating"], ["table_desk", final.tables.get().pk]:
        pages.append(client.get(reverse(f"leagues:{name}", args=[league.id, 2, *args])))
    for text in [mail.body for mail in mails] + [page.text for page in pages]:
        assert "final" in text.lower()
        assert "bye" not in text.lower()


@pytest.mark.parametrize("kind", [Post.Kind.CHECK_IN, Post.Kind.STALLED, Post.Kind.OVERDUE])
def test_a_notice_about_the_final_calls_it_by_its_name(league, kind):
    final = open_matchday(league, 2)
    post = Post(league=league, kind=kind, matchday=final, table=final.tables.get())
    assert "final table" in words_for(facts_of(post)).headline


def test_the_news_calls_the_final_by_its_name(league):
    later = timezone.now() + timedelta(days=20)
    dates.move_matchday(matchday=day(league, 2), opens_at=later)
    table = open_matchday(league, 2).tables.get()
    tables.postpone(table=table, until=later)
    for scores in [30, -2], [-2, 30]:
        tables.enter_scores(table=table, rounds=[scores])
        sweep_leagues()
    dates.cancel_matchday(matchday=day(league, 2))
    sweep_leagues()
    news = " ".join(map(said, league.posts.filter(kind__in=Post.PUBLIC)))
    for sentence in "is now on", "is postponed", "has changed", "no longer counts":
        assert f"final table {sentence}" in news
    assert "matchday 2" not in news.lower()
