"""Narration, music and video: choosing, speaking, checking, storing and serving them."""
