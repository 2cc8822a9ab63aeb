"""Scores as people read them."""


def points(number: int) -> str:
    """A score with a real minus sign."""
    return str(number).replace("-", "\N{MINUS SIGN}")


def signed(number: int) -> str:
    """A change of score."""
    return f"+{number}" if number > 0 else points(number)
