"""The one way to tell somebody: on the home page, by push and by mail.

An app defines a kind with `notice_kind`, and calls `notify` in the transaction that causes it.
"""

from accounts.notices.kinds import Message, notice_kind
from accounts.notices.writing import notify

__all__ = ["Message", "notice_kind", "notify"]
