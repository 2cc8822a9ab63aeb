"""What a lower app needs from a higher one, which it may not import."""

from config.settings.environment import REDIS_URL

# What apps that build on games add to its API.
API_ROUTERS = ["leagues.api.router"]

# Called with a user or None. Gives a queryset of the matches that do not exist for them.
CLOSED_MATCHES = "leagues.disputes.selectors.privacy.closed_matches"

# Gives a queryset of the present members of all open clubs, each with its `user`.
CLUB_MEMBERS = "leagues.selectors.access.all_members"

# Called with a request for the manifest. Gives the path at which the home screen's icon opens.
HOME_SCREEN_PATH = "accounts.home_screen.start_path"

# Called with any text. Says whether it is the path of a club's invitation.
IS_CLUB_INVITATION = "leagues.selectors.access.is_invitation_path"

# Called after a change with the id of its match or league, as a `core.live.hub.News`.
LIVE_PUBLISHER = "ops.server.redis_relay.publish" if REDIS_URL else "core.live.hub.deliver"

# Called with a match and a player. Gives a better way to mail them than their account's, or None.
MATCH_READER = "leagues.notices.readers.reach_a_member"

# Called with an arranged match. Gives its players' numbers among their namesakes, by user id.
NAMESAKE_NUMBERS = "leagues.selectors.clubs.namesake_numbers"

# Gives a queryset of the disputes that await a ruling, each with its `match`.
OPEN_DISPUTES = "leagues.disputes.selectors.decisions.open_disputes"

# Gives the draft of a privacy notice, as Markdown in the active language.
PRIVACY_DRAFT = "ops.privacy_draft.privacy_draft"

# Called with a game's key and users' ids. Each gives ratings by id: the first for all of them, and
# the second only those that anybody may see.
RATINGS = "leagues.selectors.rankings.ratings_for_pairing"
PUBLIC_RATINGS = "leagues.selectors.rankings.public_ratings"

# Called with a suspended user. Gives the path of the page that says why, which needs no session.
SUSPENSION_PAGE = "leagues.disputes.moderation.selectors.in_force.suspension_path"

# Called with a match's stored `occasion`. Gives it in the active language.
TRANSLATE_OCCASION = "leagues.wording.occasions.translate_occasion"

# Each is called with a user, and gives what waits for them, as `accounts.notices.waiting.Waiting`.
WAITING_SOURCES = [
    "games.selectors.waiting.waiting_in_matches",
    "leagues.selectors.waiting.waiting_in_leagues",
    "leagues.selectors.join_requests.waiting_in_clubs",
    "leagues.disputes.selectors.waiting.waiting_in_disputes",
    "leagues.disputes.moderation.notices.waiting_in_cases",
]

# Called with a user, and a match or a club. Gives the reason why they may not write there, if any.
WHY_SILENCED = "leagues.disputes.moderation.wording.why_silenced"
