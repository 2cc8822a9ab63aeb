"""Reports, and rulings on conduct. They need no match, and unlike disputes they are not public."""
