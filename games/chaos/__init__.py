"""All of Chaos but its templates and static files: rules, bots, review, lesson and drawing."""
