"""Stated limits, each well above what a club needs."""

MAX_CLUBS = 20
MAX_MEMBERS = 10_000
MAX_LEAGUES = 200
MAX_ENTRANTS = 2000
MAX_MATCHDAYS = 52
MAX_DAYS = 365
MAX_TITLE_LENGTH = 80

MAX_ANNOUNCEMENT_LENGTH = 1000
#: For a club in any 24 hours. Corrections count, since each is sent again.
MAX_ANNOUNCEMENTS_A_DAY = 10
