"""A werewolf night at one table, with nobody left out as narrator."""

TITLE = "Whowolf"
