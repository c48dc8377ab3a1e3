"""Keeping a saga's plan and texts, and making its cases."""
