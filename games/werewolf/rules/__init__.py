"""The rules of Whowolf, as pure functions."""
