"""Reading the table of a past season. Pure, and built on the reader of rosters."""
