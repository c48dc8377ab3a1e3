"""Promises about every address of the site at once."""
