"""Finding the addresses of a post's readers costs the same for few as for many."""

import pytest

from leagues.models import Post
from leagues.selectors.posts import readers_of
from leagues.services import attendance, dates
from tests.support.leagues import day, make_league, make_member
from tests.support.mail import give_address

pytestmark = pytest.mark.django_db


def members_with_addresses(club, count, **fields):
    members = [make_member(club, f"Member {number}", **fields) for number in range(count)]
    for member in members:
        give_address(member.user, f"{member.pk}@example.org")
    return members


def addresses_for(post):
    return {member.address for member in readers_of(post)} - {""}


@pytest.mark.parametrize("count", [1, 4])
def test_organisers_addresses_are_fetched_together(django_assert_num_queries, count):
    league = make_league(2)
    members_with_addresses(league.club, count, is_organiser=True)
    with django_assert_num_queries(2):
        assert len(addresses_for(Post(league=league, kind=Post.Kind.STALLED))) == count


@pytest.mark.parametrize("count", [1, 4])
def test_substitutes_addresses_are_fetched_together(django_assert_num_queries, count):
    league = make_league(4)
    substitutes = members_with_addresses(league.club, count)
    for entry, member in zip(league.entries.all(), substitutes, strict=False):
        attendance.name_substitute(matchday=day(league, 1), entry=entry, substitute=member)
    dates.cancel_matchday(matchday=day(league, 1))
    post = league.posts.get(kind=Post.Kind.CANCELLED)
    with django_assert_num_queries(4):
        assert len(addresses_for(post)) == count
