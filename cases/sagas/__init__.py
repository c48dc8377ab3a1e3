"""Keeping a saga's plan and texts, and having its prose written."""
