"""Conversation with no model: scripted replies, and typed questions understood by pattern."""
