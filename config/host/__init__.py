"""The host page, for whoever runs the server. It needs no account, only the link that the server prints."""
