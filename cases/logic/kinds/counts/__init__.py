"""Counts: work out who was where before and after the deed, and follow the culprit's trails."""
