import stat
from concurrent.futures import ThreadPoolExecutor

from config.settings.secret_key import stored_secret_key


def test_simultaneous_first_starts_agree_on_one_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(stored_secret_key, [tmp_path / "data"] * 8))

    assert len(key) >= 50
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["secret_key"]


def test_each_site_has_its_own_key(tmp_path):
    assert stored_secret_key(tmp_path / "one") != stored_secret_key(tmp_path / "two")


def test_only_the_owner_can_read_the_key_and_its_folder(tmp_path):
    stored_secret_key(tmp_path / "data")

    assert stat.S_IMODE((tmp_path / "data").stat().st_mode) == 0o700
    assert stat.S_IMODE((tmp_path / "data/secret_key").stat().st_mode) == 0o600
