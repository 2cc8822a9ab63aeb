"""Finite fields. An element's digits, in the field's prime base, are a polynomial's terms."""

from math import log


class FiniteField:
    """The field with the elements 0 to `order` - 1. The order must be a prime power.

    >>> Field(4).add(2, 3), Field(4).multiply(2, 3)
    (1, 1)
    """

    def __init__(self, order: int) -> None:
        self.order = order
        self.prime = _least_factor(order)
        candidates = (self._powers_of_x(overflow) for overflow in range(1, order))
        self._powers = next(powers for powers in candidates if len({0, *powers}) == order)
        self._logarithms = {power: exponent for exponent, power in enumerate(self._powers)}

    def add(self, one: int, other: int, *, times: int = 1) -> int:
        """`one`, plus `other` so many times."""
        total, place = 0, 1
        while place < self.order:
            total += (one // place + times * (other // place)) % self.prime * place
            place *= self.prime
        return total

    def multiply(self, one: int, other: int) -> int:
        if not one or not other:
            return 0
        return self._powers[(self._logarithms[one] + self._logarithms[other]) % (self.order - 1)]

    def _powers_of_x(self, overflow: int) -> list[int]:
        """If the first power that has too many digits is taken to equal `overflow`."""
        powers = [1]
        for _ in range(self.order - 2):
            carry, rest = divmod(powers[-1] * self.prime, self.order)
            powers.append(self.add(rest, overflow, times=carry))
        # Without a constant term, x has no inverse, even if its powers all differ.
        return powers if overflow % self.prime else []


def is_prime_power(number: int) -> bool:
    if number < 2:
        return False
    prime = _least_factor(number)
    return bool(prime ** round(log(number, prime)) == number)


def _least_factor(number: int) -> int:
    return next(factor for factor in range(2, number + 1) if number % factor == 0)
