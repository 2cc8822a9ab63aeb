"""Posts and standings in words, alike on pages, in mail, in spreadsheets and at webhooks."""
