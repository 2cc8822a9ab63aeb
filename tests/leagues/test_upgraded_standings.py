"""A site on which 037ab06 added up rounded figures. See tests/fixtures/make_rounded.py."""

from leagues.models import League, Post
from leagues.selectors.standings import standings_of
from leagues.services import results
from leagues.services.leagues import start_next_season
from leagues.tasks import sweep_leagues
from leagues.wording.posts import facts_of, words_for
from tests.ops.backups.sites import FIXTURES, restore
from tests.support.verify import assert_found_and_repaired, assert_sound, verify


def correct_only_the_wrong_places():
    stored = dict(Post.objects.values_list("pk", "params"))
    champion = Post.objects.get(kind="champion")
    assert (champion.params["champions"], champion.params["rows"][0]["points"]) == (
        ["Ben"],
        "20.01",
    )
    assert_sound()

    sweep_leagues()
    for league in League.objects.all():
        results.recount(league=league)

    correction = Post.objects.exclude(pk__in=stored).get()
    assert (correction.league.name, correction.kind) == ("Wrong champion", "correction")
    words = words_for(facts_of(correction))
    # Each of the club's leagues has its own Anna and Ben, whom the upgrade numbers.
    assert words.rows[:2] == [(1, "Anna (1)", "20", 1), (2, "Ben (1)", "20", -1)]
    assert "rounded" in words.sentences[0]
    assert words.names == ["Anna (1)"]
    assert dict(Post.objects.filter(pk__in=stored).values_list("pk", "params")) == stored
    status, output = verify()
    assert (status, "Not judged" in output) == (0, False), output


def find_more_than_rounding():
    post = Post.objects.filter(league__name="Right places", kind="standings").first()
    assert post.params["rows"][1]["points"] == "20.01"
    post.params["rows"][1]["points"] = "20.10"
    post.save()
    assert_found_and_repaired("last posted are not those")


def keep_the_terms():
    started = League.objects.get(name="Walkover")
    assert [score.points for score in standings_of(started).rows[0].scores] == [30, 0]
    start_next_season(league=started, name="Next", first_at=started.first_at)
    newer = League.objects.filter(walkover_earns_bye=True)
    assert {league.name for league in newer} == {"Not started", "Next"}


def test_an_upgraded_site_is_sound_corrects_only_places_and_keeps_its_terms(new_site):
    site = new_site()
    restore(site, FIXTURES / "first/rounded.jsonl.gz")
    site.call(correct_only_the_wrong_places)
    site.call(find_more_than_rounding)
    site.call(keep_the_terms)
