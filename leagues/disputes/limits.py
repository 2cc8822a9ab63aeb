"""Stated limits on disputes."""

from datetime import timedelta

#: From the end of the match, and from the latest ruling.
RAISE_WITHIN = timedelta(days=7)
APPEAL_WITHIN = timedelta(days=7)

MAX_TEXT_LENGTH = 2000
MAX_DISPUTES_A_SEAT = 5
MAX_STATEMENTS_A_SEAT = 10
MAX_POINTS = 1000
MAX_REPORTS_A_CASE = 50
