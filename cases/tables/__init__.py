"""Animals, places and items as CSV and xlsx tables."""
