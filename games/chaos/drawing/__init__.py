"""Where the squares and pieces of Chaos are drawn, and what they are called."""
