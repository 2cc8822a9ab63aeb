"""What a mail server's refusal means. Its enhanced codes, such as 5.7.1, are those of RFC 3463."""

import re
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPResponseException

#: A server may take any sender at first, and object only at RCPT or DATA.
_BLAMES_THE_SITE = re.compile(
    r"""
    ^53[0458]                                       # It wants a sign-in, or encryption.
    | ^5\d\d\ 5\.(7\.\d+ | 4\.5 | 1\.[078])\b       # Its policy, our quota, or our address.
    | sender\ (address|verif) | relay(ing)?\ (not|denied|access) | sending\ (limit|quota)
    | submission\.exception                         # Microsoft's, under a mailbox's codes.
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_final(error: Exception) -> bool:
    """Whether this very mail is refused for good. All else passes, or the operator can mend it."""
    if isinstance(error, SMTPRecipientsRefused | SMTPDataError):
        reply = describe(error)
        return reply.startswith("5") and not _BLAMES_THE_SITE.search(reply)
    return not isinstance(error, OSError)


def describe(error: Exception) -> str:
    """The server's reply, if there was one."""
    if isinstance(error, SMTPRecipientsRefused):
        [(code, words)] = error.recipients.values()
    elif isinstance(error, SMTPResponseException):
        code, words = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    else:
        return repr(error)[:200]
    text = words.decode(errors="replace") if isinstance(words, bytes) else words
    return " ".join([str(code), *text.replace("\0", "").split()])[:200]
