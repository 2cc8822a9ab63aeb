"""All of Zaxo but its templates and static files: rules, bots, review, lesson and drawing."""
