from games.models.chat import Message, Mute
from games.models.guess import Guess
from games.models.invitation import Invitation
from games.models.log import Event, Move, Round
from games.models.match import Match
from games.models.reminder import Reminder
from games.models.review import Review
from games.models.seat import Seat
from games.models.seek import Pairing, Seek
from games.models.uptime import Heartbeat, Outage, WebProcess
from games.models.vacation import Vacation

__all__ = [
    "Event",
    "Guess",
    "Heartbeat",
    "Invitation",
    "Match",
    "Message",
    "Move",
    "Mute",
    "Outage",
    "Pairing",
    "Reminder",
    "Review",
    "Round",
    "Seat",
    "Seek",
    "Vacation",
    "WebProcess",
]
