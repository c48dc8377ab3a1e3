"""The content that every installation begins with."""
