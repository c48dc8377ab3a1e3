"""Detective Wimpy: playing cases."""
