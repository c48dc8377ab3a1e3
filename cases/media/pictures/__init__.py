"""Uploaded pictures: checking, converting, cutting stickers, and matching file names to entries."""
