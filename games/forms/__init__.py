from games.forms.invitee import WhichPlayerField, WhichPlayerForm
from games.forms.new_match import InviteeField, NewMatchForm
from games.forms.table import ActionForm, BotForm, GuestForm, MessageForm
from games.forms.vacation import VacationForm

__all__ = [
    "ActionForm",
    "BotForm",
    "GuestForm",
    "InviteeField",
    "MessageForm",
    "NewMatchForm",
    "VacationForm",
    "WhichPlayerField",
    "WhichPlayerForm",
]
