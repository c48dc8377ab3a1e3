"""The admin site: its front page, accounts, and what holds for all its forms."""
