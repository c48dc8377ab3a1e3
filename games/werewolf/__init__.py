"""Whowolf: a werewolf night at one table."""
