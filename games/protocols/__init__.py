"""What each game supplies to the rest of the site: rules, bots, a review and a lesson."""
