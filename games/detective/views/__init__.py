"""The detective game's pages."""
