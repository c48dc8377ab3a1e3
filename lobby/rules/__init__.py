"""What happens in a room, as pure functions over frozen values."""
