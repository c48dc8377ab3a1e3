"""Audio and video files: checking, storing and serving them."""
