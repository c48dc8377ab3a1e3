"""The shop, and what a profile has earned and bought."""
