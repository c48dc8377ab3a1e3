"""Gemeinsam ermitteln: one investigation, with an actor for each seat."""
