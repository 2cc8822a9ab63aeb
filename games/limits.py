"""Stated limits, each well above what a club needs."""

MAX_ROUNDS = 100
MAX_OPEN_MATCHES = 200
MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 14 * 24 * 60 * 60
MAX_TIMEOUTS = 10
USUAL_TIMEOUTS = 3
VACATION_DAYS_A_YEAR = 30
MAX_PAUSE_DAYS = 30
MAX_ACTION_LENGTH = 100
#: Those that were accepted do not count.
MAX_INVITATIONS_A_DAY = 50
MAX_INVITATIONS_A_DAY_TO_ONE = 10

MAX_MESSAGE_LENGTH = 300
MAX_MESSAGES_A_MINUTE = 10
MAX_MESSAGES_A_PLAYER = 1000
#: From the end of the match. Less than the time for a dispute, so that all can be reported.
CHAT_OPEN_HOURS = 24

MAX_SEEKS = 5
MAX_MATCHES_A_SEEK = 10
MAX_STARTS_A_DAY = 5
