"""From what a curator has typed to a story kit."""
