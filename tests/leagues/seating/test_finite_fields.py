from itertools import product

import pytest

from leagues.seating.finite_fields import FiniteField, is_prime_power


def test_only_prime_powers_have_a_field():
    assert list(filter(is_prime_power, range(18))) == [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17]


@pytest.mark.parametrize("order", [2, 3, 4, 7, 8, 9, 16, 25, 27])
def test_multiplying_distributes_over_adding_and_can_be_undone(order):
    field = FiniteField(order)
    add, times = field.add, field.multiply
    for a, b, c in product(range(order), repeat=3):
        assert times(a, add(b, c)) == add(times(a, b), times(a, c))
    assert all(len({times(a, b) for b in range(order)}) == order for a in range(1, order))
