"""Detective Wimpy in a room: the two games as the engine sees them."""
