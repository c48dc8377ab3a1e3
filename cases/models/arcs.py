"""Arcs and their stations."""
