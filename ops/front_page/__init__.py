"""The admin site's front page: what needs attention, and the way to each section."""
