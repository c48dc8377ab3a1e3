"""Playing one case alone: profiles, storing each step, and the page."""
