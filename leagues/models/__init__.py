from leagues.models.announcement import Announcement
from leagues.models.club import Club, Member
from leagues.models.delivery import Delivery
from leagues.models.league import Entry, League
from leagues.models.matchday import Attendance, Matchday, Table
from leagues.models.post import Post
from leagues.models.rating import Ladder, MatchToRate, Rating
from leagues.models.results import ResultNotice
from leagues.models.roster import RosterImport

__all__ = [
    "Announcement",
    "Attendance",
    "Club",
    "Delivery",
    "Entry",
    "Ladder",
    "League",
    "MatchToRate",
    "Matchday",
    "Member",
    "Post",
    "Rating",
    "ResultNotice",
    "RosterImport",
    "Table",
]
