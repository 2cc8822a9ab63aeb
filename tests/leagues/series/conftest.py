from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.matches import Time


@pytest.fixture
def time():
    """A fixed evening, three weeks before the clocks change, since weekdays matter here."""
    with time_machine.travel(datetime(2027, 3, 8, 18, 30, tzinfo=UTC), tick=False) as traveller:
        yield Time(traveller)
