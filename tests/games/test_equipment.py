import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError

from games.records import referee
from games.selectors.replay import record_of
from games.zaxo.rules.tiles import STANDARD_SET
from tests.support.matches import all_ready, fresh, play_round, started_match

OTHER_SET = sorted(STANDARD_SET[:29] * 2)


@pytest.fixture
def tile_file(settings, tmp_path):
    settings.GAME_EQUIPMENT = {"zaxo": tmp_path / "tiles.txt"}
    return tmp_path / "tiles.txt"


@pytest.mark.django_db
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_match_keeps_the_set_that_it_began_with(tile_file, encoding):
    tile_file.write_text("# Für uns\n" + "\n".join(OTHER_SET), encoding=encoding)
    match = started_match()
    tile_file.write_text(" ".join(STANDARD_SET))
    play_round(match)
    all_ready(match)
    assert sorted(fresh(match).round.deal["deal"]) == OTHER_SET
    record = record_of(fresh(match))
    assert record["tiles"] == OTHER_SET
    assert referee(record)["ok"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), ("BBGGRR\nBBGGRX", "Line 2"), ("B" * 70_000, "larger than 64 KiB")],
    ids=["missing", "bad tile", "large"],
)
def test_the_checks_name_what_is_wrong_with_the_file(tile_file, content, cause):
    if content is not None:
        tile_file.write_text(content)
    with pytest.raises(SystemCheckError, match=cause):
        call_command("check")
