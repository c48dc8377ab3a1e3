"""Narration, music and video: choosing, checking, storing and serving them."""
