from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from core.caching import get_or_compute
from leagues.limits import MAX_DIVISIONS


def test_eight_threads_that_ask_at_once_share_one_value():
    key, asking = object(), Barrier(9)

    def compute():
        asking.wait(60)
        return object()

    def ask(_):
        asking.wait(60)
        return get_or_compute(key, version="1", compute=object)

    with ThreadPoolExecutor(9) as pool:
        first = pool.submit(get_or_compute, key, version="1", compute=compute)
        assert set(pool.map(ask, range(8))) == {first.result()}


def test_a_value_lasts_as_long_as_its_version_and_a_failure_is_not_kept():
    key = object()
    assert get_or_compute(key, version="1", compute=lambda: "old") == "old"
    assert get_or_compute(key, version="1", compute=lambda: "new") == "old"
    with pytest.raises(ZeroDivisionError):
        get_or_compute(key, version="2", compute=lambda: 1 / 0)
    assert get_or_compute(key, version="2", compute=lambda: "new") == "new"


def test_a_season_of_the_most_divisions_fits_beside_the_one_before_it():
    """Each division has a table, a chart and a matchday, and placing reads the old tables."""
    keys = [object() for _ in range(4 * MAX_DIVISIONS)]
    first = [get_or_compute(key, version="1", compute=object) for key in keys]
    assert [get_or_compute(key, version="1", compute=object) for key in keys] == first
