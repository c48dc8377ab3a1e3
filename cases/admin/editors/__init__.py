"""The long forms of sagas and arcs: each section is a small form, and an editor joins them into a sealed plan."""
