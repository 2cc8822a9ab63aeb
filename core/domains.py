"""Domains as DNS and browsers spell them.

Python and Django follow IDNA 2003, which turns ß into ss and so names somebody else's domain.
"""

import re

import idna


def ascii_domain(domain: str) -> str:
    """Raises `ValueError` for what can be no domain.

    >>> ascii_domain("Großmann.example")
    'xn--gromann-2va.example'
    """
    return domain if domain.isascii() else idna.encode(domain, uts46=True).decode()


def with_ascii_domain(address: str) -> str:
    """
    >>> with_ascii_domain("Käthe <k@möller.example>")
    'Käthe <k@xn--mller-jua.example>'
    """
    return re.sub(r"(?<=@)[^@>\s]+(?=[^@]*$)", lambda domain: ascii_domain(domain[0]), address)
