"""What a profile has earned and owns."""
