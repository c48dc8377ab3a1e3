"""Crazy Cards: fill the gap, and let the judge decide."""
