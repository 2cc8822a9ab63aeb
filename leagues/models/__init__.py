from leagues.models.announcement import Announcement
from leagues.models.club import Club, Member
from leagues.models.delivery import Delivery
from leagues.models.join_request import JoinRequest
from leagues.models.league import Entry, League
from leagues.models.matchday import Attendance, Matchday, Table
from leagues.models.post import Post
from leagues.models.rating import Ladder, MatchToRate, Rating
from leagues.models.results import ResultNotice
from leagues.models.roster import RosterImport
from leagues.models.series import PastResult, Season, Series, SeriesEntry

__all__ = [
    "Announcement",
    "Attendance",
    "Club",
    "Delivery",
    "Entry",
    "JoinRequest",
    "Ladder",
    "League",
    "MatchToRate",
    "Matchday",
    "Member",
    "PastResult",
    "Post",
    "Rating",
    "ResultNotice",
    "RosterImport",
    "Season",
    "Series",
    "SeriesEntry",
    "Table",
]
