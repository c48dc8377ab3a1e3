"""Playing sagas and arcs: what is stored of a journey, and what is shown of it."""
