from accounts.models.block import Block
from accounts.models.mail import Mail, MailKind, OptOut
from accounts.models.notice import Notice
from accounts.models.push import Device, Push, PushKeys
from accounts.models.tokens import ApiToken, Receipt, SetupLink, new_token
from accounts.models.user import User

__all__ = [
    "ApiToken",
    "Block",
    "Device",
    "Mail",
    "MailKind",
    "Notice",
    "OptOut",
    "Push",
    "PushKeys",
    "Receipt",
    "SetupLink",
    "User",
    "new_token",
]
