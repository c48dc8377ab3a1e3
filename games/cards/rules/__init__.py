"""The rules of Crazy Cards, as pure functions."""
