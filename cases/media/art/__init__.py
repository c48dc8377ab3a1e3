"""Drawn portraits, scenes and things, for entries that have no uploaded picture."""
