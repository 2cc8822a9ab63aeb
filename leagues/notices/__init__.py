"""Notices to a club's members. Services write posts and announcements, and a sweep tells them."""
