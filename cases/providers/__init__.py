"""The only code that talks to model providers. Each SDK is imported on first use."""
