"""A whole installation in one zip file: every table as JSON lines, the media, and the secrets."""
