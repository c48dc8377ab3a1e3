"""Damaged and oversized input for every parser of our own."""
