"""Bounds on table files. docs/catalogue.md states them for users."""

from common.archives import MEGABYTE

MAX_FILE_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_ROWS = 5_000
# Empty ones included: a sheet may claim a million.
MAX_SHEET_LINES = 20_000
MAX_SHEETS = 20
MAX_COLUMNS = 50
MAX_TITLE_ROWS = 20
