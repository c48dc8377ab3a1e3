"""Models for the model providers: stored keys and usage."""
