"""Sagas and arcs in „Gemeinsam ermitteln“: what they read from the database and write to it."""
