"""Settings, addresses and the `spieleabend` command."""
