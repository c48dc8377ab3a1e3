"""The few modules that more than one app needs. No models."""
