"""All writes. They raise `core.refusals.Refused` with a sentence for the user."""
