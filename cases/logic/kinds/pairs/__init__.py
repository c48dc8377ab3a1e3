"""Pairs: each suspect was at another spot with another thing, to be worked out in a logic grid."""
