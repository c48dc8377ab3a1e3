"""Sagas and their sealed editions."""
