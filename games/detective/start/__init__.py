"""The start page, the album and the page of profiles."""
