"""Alibis: strike the times, strike whoever was elsewhere, and match the traces."""
