"""Playing sagas and arcs. A journey is one profile's way through a saga, and a leg is one screen or case of it."""
