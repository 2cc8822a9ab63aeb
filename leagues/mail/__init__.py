"""Mail to a league's members. Services only write a `Post`, and a sweep mails it."""
